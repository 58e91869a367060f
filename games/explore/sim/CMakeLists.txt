muster_library(explore_sim
  SOURCES check.cpp commands.cpp linked_maps.cpp populate.cpp quest.cpp route.cpp scene.cpp terrain.cpp
  PUBLIC muster::simulation
  PRIVATE fmt::fmt)

foreach(file wood.tmx cottage.tmx cave.tmx hill.tmx
             ground.tsx ground.png trees.tsx trees.png things.tsx things.png tale.tsx tale.png)
  string(MAKE_C_IDENTIFIER explore_${file} function)
  muster_embed(muster_explore_sim ${function} ../data/${file})
endforeach()
