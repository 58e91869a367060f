muster_library(battle_view
  SOURCES catalogue.cpp costume.cpp figure.cpp portrait.cpp troops.cpp
  PUBLIC muster::battle_sim muster::view
  PRIVATE muster::gltf)
