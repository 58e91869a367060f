muster_library(sandbox_view
  SOURCES arena.cpp pills_view.cpp music.cpp skirmish_view.cpp troop_control.cpp wall_model.cpp
          builder/builder_view.cpp builder/hud.cpp
          siege/build_tool.cpp siege/fort_models.cpp siege/hud.cpp siege/land.cpp siege/screens.cpp siege/siege_view.cpp
          siege/sounds.cpp
  PUBLIC muster::battle_view muster::sandbox_sim
  PRIVATE fmt::fmt)
muster_embed(muster_sandbox_view sandbox_music ../data/music.ogg)
