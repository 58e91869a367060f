include(simulation.cmake)
if(MUSTER_GRAPHICS)
  include(graphics.cmake)
endif()

muster_test(forged SOURCES simulation/persist/forged_test.cpp LIBRARIES muster::playback muster::forest_sim
  muster::sandbox_sim)
