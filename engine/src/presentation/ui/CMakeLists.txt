muster_library(ui
  SOURCES buttons.cpp drawing.cpp layout.cpp list.cpp menu.cpp text.cpp
  PUBLIC muster::draw
  PRIVATE PkgConfig::unibreak)
