# The modules that need no graphics share one test program. Its files are compiled in a few groups, because
# reading the headers of GoogleTest and the engine takes longer than most files do.
set(storage_tests
  core/cpu_quota_test.cpp core/data_folder_test.cpp core/elementary_test.cpp core/math_test.cpp
  core/file_watch_test.cpp core/files_test.cpp core/hash_test.cpp core/random_test.cpp core/time_test.cpp
  ecs/model_test.cpp ecs/plugin_test.cpp ecs/state_hash_test.cpp ecs/world_test.cpp)
set(system_tests
  schedule/allocation_test.cpp schedule/commands_test.cpp schedule/executors_test.cpp schedule/failure_test.cpp
  schedule/messages_test.cpp schedule/order_test.cpp schedule/stage_test.cpp schedule/switch_test.cpp
  spatial/neighbour_index_test.cpp)
set(input_tests
  config/json_test.cpp config/rules_test.cpp scene/float_mode_test.cpp scene/game_test.cpp scene/settings_test.cpp
  scene/state_check_test.cpp)
set(history_tests
  persist/rebuild_test.cpp persist/snapshot_test.cpp
  playback/determinism_test.cpp playback/replay_test.cpp playback/save_test.cpp)
set(relation_tests ecs/relations_model_test.cpp ecs/relations_test.cpp schedule/reductions_test.cpp)
set(network_tests
  net/address_test.cpp net/distrust_test.cpp net/lockstep_test.cpp net/messages_test.cpp net/pacer_test.cpp
  net/reliable_stream_test.cpp net/udp_link_test.cpp net/wires.cpp)
set(vector_tests schedule/kernel_test.cpp spatial/area_test.cpp spatial/contacts_test.cpp)

# It takes the engine's code from the program that loads it.
add_library(test_plugin SHARED ecs/plugin.cpp)
target_include_directories(test_plugin PRIVATE
  $<TARGET_PROPERTY:muster_test_support,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_features(test_plugin PRIVATE cxx_std_20)
set_target_properties(test_plugin PROPERTIES CXX_VISIBILITY_PRESET hidden)
muster_warnings(test_plugin)

muster_test(engine
  SOURCES ${storage_tests} ${system_tests} ${input_tests} ${history_tests} ${relation_tests} ${vector_tests}
          ${network_tests}
  LIBRARIES test_plugin muster::net muster::playback muster::spatial)
set_target_properties(test_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group storage_tests system_tests input_tests history_tests relation_tests network_tests)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(${vector_tests} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

if(NOT MUSTER_SANITIZE)
  add_library(test_own_copy SHARED ecs/own_copy/library.cpp)
  target_link_libraries(test_own_copy PRIVATE muster::ecs)
  muster_warnings(test_own_copy)
  add_library(test_own_copy_main OBJECT ecs/own_copy/main.cpp)
  target_link_libraries(test_own_copy_main PUBLIC muster::persist)
  muster_warnings(test_own_copy_main)
  add_executable(test_linked_copy)
  # A module that is named before the library gives the program its own copy of that code.
  target_link_libraries(test_linked_copy PRIVATE test_own_copy_main muster::ecs test_own_copy)
  target_link_options(test_linked_copy PRIVATE LINKER:--no-as-needed)
  add_executable(test_opened_copy)
  target_link_libraries(test_opened_copy PRIVATE test_own_copy_main ${CMAKE_DL_LIBS})
  add_test(NAME engine.World.AProgramAndALibraryThatItLinksMayEachHoldTheEngine COMMAND test_linked_copy)
  add_test(NAME engine.World.SoMayALibraryThatItOpens COMMAND test_opened_copy $<TARGET_FILE:test_own_copy>)

  foreach(kind declarations relations systems)
    add_test(NAME engine.Misuse.${kind}_are_refused_with_a_readable_message
      COMMAND ${CMAKE_COMMAND} -Dcompiler=${CMAKE_CXX_COMPILER} -Dinclude=${PROJECT_SOURCE_DIR}/engine
        -Dsource=${CMAKE_CURRENT_LIST_DIR}/misuse/${kind}.cxx
        -P ${CMAKE_CURRENT_LIST_DIR}/misuse/expect_errors.cmake)
  endforeach()
endif()
