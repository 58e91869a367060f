include(simulation.cmake)
if(MUSTER_GRAPHICS)
  include(graphics.cmake)
endif()

if(MUSTER_GRAPHICS AND NOT MUSTER_SANITIZE)
  add_test(NAME engine.what_a_released_manual_shows_still_compiles
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}/engine/include
      ${CMAKE_CURRENT_SOURCE_DIR}/released_names.cxx)
endif()

muster_test(forged SOURCES simulation/persist/forged_test.cpp LIBRARIES muster::playback muster::forest_sim
  muster::sandbox_sim)
