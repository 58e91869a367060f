muster_library(net
  SOURCES address.cpp
  PUBLIC muster::playback
  PRIVATE fmt::fmt PkgConfig::enet PkgConfig::sodium)
