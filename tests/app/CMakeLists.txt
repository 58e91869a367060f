# These run the built program, as a user does.
muster_test(app
  SOURCES command_line_test.cpp explore_command_line_test.cpp explore_window_test.cpp forest_test.cpp
          inspector_window_test.cpp network_test.cpp network_window_test.cpp peer.cpp process.cpp
          relay.cpp saves_test.cpp screen.cpp trace_test.cpp
          typing_window_test.cpp window_test.cpp
  LIBRARIES nlohmann_json::nlohmann_json)
target_compile_definitions(test_app PRIVATE
  MUSTER_PROGRAM="$<TARGET_FILE:muster>" MUSTER_DOCS="${PROJECT_SOURCE_DIR}/docs"
  MUSTER_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
add_dependencies(test_app muster)

target_sources(test_app PRIVATE outputs_test.cpp sweep_test.cpp)
if(MPI_CXX_FOUND)
  target_compile_definitions(test_app PRIVATE MUSTER_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
