muster_library(forest_view
  SOURCES forest_view.cpp tick_events.cpp sounds.cpp unit_models.cpp
          field/debris.cpp field/effects.cpp field/field_camera.cpp field/ground.cpp field/field_layout.cpp
          field/scenery.cpp
          hud/hints.cpp hud/end_screen.cpp hud/grids.cpp hud/hud.cpp hud/menu.cpp hud/minimap.cpp hud/shop_bar.cpp
          hud/status_bar.cpp hud/tooltips.cpp
  PUBLIC muster::battle_view muster::forest_sim
  PRIVATE fmt::fmt PkgConfig::bullet)
