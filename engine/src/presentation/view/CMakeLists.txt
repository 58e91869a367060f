muster_library(view
  SOURCES animator.cpp play_together.cpp selection.cpp shell.cpp view.cpp
  PUBLIC muster::audio muster::scene muster::ui)
