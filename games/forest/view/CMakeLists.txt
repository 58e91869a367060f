muster_library(forest_view
  SOURCES forest_view.cpp tick_events.cpp sounds.cpp unit_models.cpp
          field/debris.cpp field/effects.cpp field/field_camera.cpp field/ground.cpp field/field_layout.cpp
          field/scenery.cpp
          hud/cards.cpp hud/grid_input.cpp hud/grid_panels.cpp hud/ground_grids.cpp hud/hud.cpp hud/minimap.cpp
          hud/shop_bar.cpp hud/status_bar.cpp hud/tooltips.cpp hud/tutorial.cpp hud/wording.cpp
          screens/end_screen.cpp screens/menu.cpp screens/report.cpp screens/start_screen.cpp
  PUBLIC muster::battle_view muster::forest_sim
  PRIVATE fmt::fmt PkgConfig::bullet)
muster_embed(muster_forest_view forest_music ../data/music.ogg)
