# Every build with tests compiles these, so that they stay in step. Only MUSTER_FUZZ links them.
add_library(muster_fuzzing OBJECT input_format.cpp scenes.cpp)
target_link_libraries(muster_fuzzing PUBLIC
  muster::net muster::explore_sim muster::forest_sim muster::sandbox_sim muster::wordfire_sim)
target_include_directories(muster_fuzzing PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/src)
muster_warnings(muster_fuzzing)

foreach(name lockstep packet save replay seeds)
  add_library(fuzz_${name}_main OBJECT ${name}.cpp)
  target_link_libraries(fuzz_${name}_main PUBLIC muster_fuzzing)
  muster_warnings(fuzz_${name}_main)
  if(MUSTER_FUZZ)
    add_executable(fuzz_${name} $<TARGET_OBJECTS:fuzz_${name}_main>)
    target_link_libraries(fuzz_${name} PRIVATE muster_fuzzing)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer$<$<STREQUAL:${name},seeds>:-no-link>)
  endif()
endforeach()
