muster_library(tools
  SOURCES census.cpp entity_page.cpp inspector.cpp page.cpp picking.cpp schedule_page.cpp time_bar.cpp trace.cpp
          transport.cpp world_page.cpp
  PUBLIC muster::playback muster::view
  PRIVATE fmt::fmt)
