muster_library(spatial
  SOURCES area_index.cpp box_tree.cpp grid.cpp kernels.cpp neighbour_index.cpp point_table.cpp
          slot_edits.cpp slot_sort.cpp spatial_order.cpp tiling.cpp
  PUBLIC muster::schedule
  PRIVATE PkgConfig::highway)

# Highway includes this file again for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
