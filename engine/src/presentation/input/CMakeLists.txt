muster_library(input
  SOURCES input.cpp
  PUBLIC muster::core)
