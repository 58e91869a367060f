muster_library(battle_view
  SOURCES built_in_figures.cpp unit_model.cpp figure.cpp figure_clips.cpp portrait.cpp unit_renderer.cpp
  PUBLIC muster::battle_sim muster::view
  PRIVATE muster::gltf)
