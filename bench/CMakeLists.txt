add_executable(muster_bench crowds/table.cpp extremes.cpp main.cpp measure.cpp race_table.cpp smoothness.cpp
  systems/muster_patterns.cpp systems/table.cpp ticks.cpp workloads.cpp)
target_link_libraries(muster_bench PRIVATE muster::forest_sim muster::net muster::sandbox_sim bare_peer march_peer fmt::fmt)
target_include_directories(muster_bench PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/src)
set_target_properties(muster_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
muster_warnings(muster_bench)
set_source_files_properties(crowds/table.cpp systems/muster_patterns.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(muster_balance balance.cpp)
target_link_libraries(muster_balance PRIVATE muster::forest_sim fmt::fmt)
target_include_directories(muster_balance PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
set_target_properties(muster_balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
muster_warnings(muster_balance)

# A peer gets every instruction that this processor has. As a shared library with hidden symbols, none of its
# inline functions can stand in for Muster's.
function(muster_peer name)
  add_library(${name} SHARED ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/include)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_options(${name} PRIVATE
    -march=native -fno-semantic-interposition $<TARGET_PROPERTY:muster::core,INTERFACE_COMPILE_OPTIONS>)
  set_target_properties(${name} PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF)
  muster_warnings(${name})
endfunction()

muster_peer(bare_peer bare/pills.cpp)
muster_peer(march_peer crowds/plain_march.cpp crowds/queue_field.cpp crowds/tuned_march.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(bare_peer PRIVATE -mprefer-vector-width=512)
  # The march's peers need not agree with Muster bit for bit, so they may fuse. The macro would stop its headers.
  file(STRINGS /proc/cpuinfo has_fma REGEX "^flags.* fma " LIMIT_COUNT 1)
  if(has_fma)
    target_compile_options(march_peer PRIVATE "SHELL:-mfma -U__FMA__ -ffp-contract=fast")
  endif()
endif()

find_package(EnTT QUIET)
if(EnTT_FOUND)
  muster_peer(entt_peer entt/battle.cpp entt/patterns.cpp entt/pills.cpp)
  target_link_libraries(entt_peer PRIVATE EnTT::EnTT)
  target_link_libraries(muster_bench PRIVATE entt_peer)
  target_compile_definitions(muster_bench PRIVATE MUSTER_ENTT_VERSION="${EnTT_VERSION}")
endif()

add_subdirectory(operations)
if(MUSTER_GRAPHICS)
  add_subdirectory(frames)
endif()
