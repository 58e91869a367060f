muster_library(view
  SOURCES view.cpp
  PUBLIC muster::audio muster::scene muster::ui)
