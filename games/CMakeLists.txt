# Each game is a simulation, a view and their data. `battle` is what Happy Forest and the sandbox share.
include_directories(.)
foreach(game battle sandbox forest wordfire explore)
  add_subdirectory(${game}/sim)
  target_include_directories(muster_${game}_sim INTERFACE .)
  if(MUSTER_GRAPHICS)
    add_subdirectory(${game}/view)
  endif()
endforeach()
