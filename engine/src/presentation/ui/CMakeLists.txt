muster_library(ui
  SOURCES buttons.cpp drawing.cpp layout.cpp list.cpp menu.cpp text.cpp widgets.cpp
  PUBLIC muster::draw)
