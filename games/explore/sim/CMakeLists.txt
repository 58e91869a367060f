muster_library(explore_sim
  SOURCES check.cpp commands.cpp scene.cpp populate.cpp terrain.cpp
  PUBLIC muster::simulation
  PRIVATE fmt::fmt)

foreach(file wood.tmx ground.tsx ground.png trees.tsx trees.png things.tsx things.png)
  string(MAKE_C_IDENTIFIER explore_${file} function)
  muster_embed(muster_explore_sim ${function} ../data/${file})
endforeach()
