muster_library(view
  SOURCES animator.cpp selection.cpp view.cpp
  PUBLIC muster::audio muster::scene muster::ui)
