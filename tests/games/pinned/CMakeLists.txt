# Optimised as a user's systems are.
muster_library(arithmetic SOURCES arithmetic.cpp PRIVATE muster::spatial muster::test_rig)

muster_library(scenarios
  SOURCES maps.cpp scenarios.cpp
  PUBLIC muster::test_rig
  PRIVATE muster::arithmetic muster::explore_sim muster::forest_sim muster::sandbox_sim muster::wordfire_sim)
target_compile_options(muster_scenarios PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(muster_pinned main.cpp)
target_link_libraries(muster_pinned PRIVATE muster::scenarios fmt::fmt)
set_target_properties(muster_pinned PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
muster_warnings(muster_pinned)
if(EMSCRIPTEN)  # for Node.js
  target_link_options(muster_pinned PRIVATE -O1 -pthread -sPTHREAD_POOL_SIZE=4 -sEXIT_RUNTIME)
endif()

set(computing arithmetic navigation spatial schedule tiles explore_sim wordfire_sim
  battle_sim forest_sim sandbox_sim)
# The same again for the newest x86-64, as -march=native may give. It is only looked at, and never run.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_BUILD_TYPE STREQUAL Release)
  muster_library(arithmetic_v4 SOURCES arithmetic.cpp PRIVATE muster::spatial muster::test_rig)
  target_compile_options(muster_arithmetic_v4 PRIVATE -march=x86-64-v4)
  set_target_properties(muster_arithmetic_v4 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(muster_pinned muster_arithmetic_v4)
  list(APPEND computing arithmetic_v4)
endif()
list(TRANSFORM computing REPLACE ".+" "$<TARGET_FILE:muster_\\0>")
# It is the optimiser that fuses, and objdump takes minutes over the many sections of unoptimised code.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT MUSTER_SANITIZE AND NOT EMSCRIPTEN)
  add_test(NAME pinned.no_multiplication_is_fused
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/fused.sh ${CMAKE_OBJDUMP} ${computing})
endif()

if(MUSTER_TESTS)
  muster_test(pinned SOURCES pinned_test.cpp LIBRARIES muster::scenarios)
endif()
