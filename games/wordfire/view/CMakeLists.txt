muster_library(wordfire_view
  SOURCES effects.cpp entry.cpp hud.cpp label_layout.cpp labels.cpp lobby.cpp phrases.cpp
          report.cpp scores.cpp screens.cpp style.cpp ships.cpp sky.cpp sounds.cpp title.cpp typing_view.cpp
  PUBLIC muster::wordfire_sim muster::view
  PRIVATE fmt::fmt)
