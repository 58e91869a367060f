muster_library(raster
  SOURCES bar_layout.cpp crowd_painter.cpp crowd_sorter.cpp impostor_baker.cpp impostor_cache.cpp pile_culler.cpp
          quality.cpp viewpoint.cpp
  PUBLIC muster::draw)
