muster_library(tools
  SOURCES entity_page.cpp field_editor.cpp flow_overlay.cpp inspector.cpp picking.cpp schedule_page.cpp
          time_bar.cpp trace.cpp time_control.cpp world_contents.cpp world_page.cpp
  PUBLIC muster::playback muster::view
  PRIVATE muster::navigation fmt::fmt)
