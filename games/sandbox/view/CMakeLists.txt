muster_library(sandbox_view
  SOURCES arena.cpp pills_view.cpp skirmish_view.cpp troop_control.cpp wall_model.cpp
          siege/build_tool.cpp siege/fort_models.cpp siege/hud.cpp siege/land.cpp siege/screens.cpp siege/siege_view.cpp
          siege/sounds.cpp
  PUBLIC muster::battle_view muster::sandbox_sim
  PRIVATE fmt::fmt)
