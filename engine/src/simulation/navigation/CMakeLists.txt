muster_library(navigation
  SOURCES agent_chunk.cpp body_grid.cpp clearance.cpp field_planner.cpp fog_of_war.cpp grid_sources.cpp
          kernels.cpp nav_grid.cpp navigate.cpp pathfinder.cpp regions.cpp wavefront.cpp
  PUBLIC muster::spatial muster::tiles
  PRIVATE fmt::fmt PkgConfig::highway)

# Highway includes this file again for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
