# These run the built program, as a user does.
muster_test(app
  SOURCES command_line_test.cpp explore_command_line_test.cpp explore_window_test.cpp forest_test.cpp
          inspector_window_test.cpp models_test.cpp network_test.cpp network_window_test.cpp peer.cpp
          player_data_test.cpp process.cpp
          relay.cpp saves_test.cpp screen.cpp siege_test.cpp trace_test.cpp
          typing_window_test.cpp window_test.cpp
  LIBRARIES nlohmann_json::nlohmann_json muster::net)
target_compile_definitions(test_app PRIVATE
  MUSTER_PROGRAM="$<TARGET_FILE:muster>" MUSTER_DOCS="${PROJECT_SOURCE_DIR}/docs"
  MUSTER_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
add_library(odd_machine MODULE odd_machine.cpp)
target_link_libraries(odd_machine PRIVATE ${CMAKE_DL_LIBS})
muster_warnings(odd_machine)
target_compile_definitions(test_app PRIVATE MUSTER_ODD_MACHINE="$<TARGET_FILE:odd_machine>")
add_dependencies(test_app muster odd_machine)

target_sources(test_app PRIVATE outputs_test.cpp sweep_test.cpp)
if(NOT MUSTER_SANITIZE)
  target_compile_definitions(test_app PRIVATE MUSTER_EXAMPLE_SWEEP="$<TARGET_FILE:example_sweep>")
  add_dependencies(test_app example_sweep)
endif()
if(MPI_CXX_FOUND)
  target_compile_definitions(test_app PRIVATE MUSTER_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
