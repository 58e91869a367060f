muster_library(wordfire_view
  SOURCES effects.cpp entry.cpp game_setup.cpp hud.cpp label_layout.cpp labels.cpp phrases.cpp report.cpp
          scores.cpp screens.cpp ships.cpp sky.cpp sounds.cpp style.cpp title.cpp typing_view.cpp
  PUBLIC muster::wordfire_sim muster::view
  PRIVATE fmt::fmt)
muster_embed(muster_wordfire_view wordfire_music ../data/music.ogg)
