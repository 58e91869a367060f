muster_library(wordfire_view
  SOURCES canvas.cpp effects.cpp entry.cpp hud.cpp label_layout.cpp labels.cpp lobby.cpp menu.cpp phrases.cpp
          report.cpp scores.cpp ships.cpp sky.cpp sounds.cpp title.cpp typing_view.cpp
  PUBLIC muster::wordfire_sim muster::view
  PRIVATE fmt::fmt)
