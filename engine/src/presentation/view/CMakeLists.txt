muster_library(view
  SOURCES selection.cpp view.cpp
  PUBLIC muster::audio muster::scene muster::ui)
