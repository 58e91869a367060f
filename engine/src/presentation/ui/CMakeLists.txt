muster_library(ui
  SOURCES ui.cpp widgets.cpp
  PUBLIC muster::draw)
