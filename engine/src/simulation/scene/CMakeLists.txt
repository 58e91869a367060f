muster_library(scene
  SOURCES command.cpp edit_command.cpp entity_list.cpp game.cpp scene.cpp script.cpp seats.cpp singleton_edit.cpp
          state_check.cpp
  PUBLIC muster::config muster::persist muster::schedule
  PRIVATE fmt::fmt)
