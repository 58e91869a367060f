muster_library(forest_sweep_tool
  SOURCES tool.cpp
  PUBLIC muster::cluster muster::runner
  PRIVATE muster::forest_sweep)
