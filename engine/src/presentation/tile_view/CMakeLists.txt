muster_library(tile_view
  SOURCES map_art.cpp map_png.cpp overview.cpp
  PUBLIC muster::draw muster::tiles
  PRIVATE fmt::fmt)
