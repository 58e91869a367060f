muster_library(input
  SOURCES actions.cpp input.cpp
  PUBLIC muster::core
  PRIVATE PkgConfig::utf8proc)
