# The modules that need no graphics share one test program. Its files are compiled in a few groups, because
# reading the headers of GoogleTest and the engine takes longer than most files do.
set(storage_tests
  simulation/os/cpu_quota_test.cpp simulation/os/os_test.cpp
  simulation/core/data_folder_test.cpp simulation/core/elementary_test.cpp
  simulation/core/math_test.cpp
  simulation/core/file_watch_test.cpp simulation/core/files_test.cpp simulation/core/hash_test.cpp
  simulation/core/random_test.cpp simulation/core/time_test.cpp
  simulation/ecs/model_test.cpp simulation/ecs/plugin_test.cpp simulation/ecs/state_hash_test.cpp
  simulation/ecs/world_test.cpp)
set(system_tests
  simulation/schedule/allocation_test.cpp simulation/schedule/commands_test.cpp simulation/schedule/executors_test.cpp
  simulation/schedule/failure_test.cpp
  simulation/schedule/messages_test.cpp simulation/schedule/order_test.cpp simulation/schedule/stage_test.cpp
  simulation/schedule/switch_test.cpp
  simulation/schedule/run_conditions_test.cpp simulation/spatial/neighbour_index_test.cpp)
set(crowd_tests
  simulation/schedule/changes_test.cpp simulation/schedule/lookup_test.cpp simulation/schedule/transform_test.cpp
  simulation/spatial/spatial_order_test.cpp)
set(input_tests
  simulation/config/json_test.cpp simulation/config/rules_test.cpp simulation/scene/float_mode_test.cpp
  simulation/scene/game_test.cpp simulation/scene/settings_test.cpp
  simulation/scene/singleton_edit_test.cpp simulation/scene/entity_list_test.cpp
  simulation/scene/setting_groups_test.cpp simulation/scene/state_check_test.cpp
  simulation/scene/tick_rate_test.cpp)
set(history_tests
  simulation/persist/rebuild_test.cpp simulation/persist/snapshot_test.cpp
  simulation/playback/determinism_test.cpp simulation/playback/replay_test.cpp simulation/playback/save_test.cpp)
set(relation_tests simulation/ecs/relations_model_test.cpp simulation/ecs/relations_test.cpp
  simulation/schedule/reductions_test.cpp)
set(network_tests
  network/net/address_test.cpp network/net/fake_network.cpp network/net/lockstep_test.cpp
  network/net/local_games_test.cpp network/net/messages_test.cpp network/net/pacer_test.cpp
  network/net/reliable_stream_test.cpp network/net/tick_checksum_test.cpp
  network/net/udp_link_test.cpp network/net/untrusted_peers_test.cpp)
set(navigation_tests
  simulation/navigation/agents_test.cpp simulation/navigation/bodies_test.cpp simulation/navigation/fog_of_war_test.cpp
  simulation/navigation/nav_grid_test.cpp simulation/navigation/search_test.cpp)
set(vector_tests simulation/schedule/kernel_test.cpp simulation/schedule/mail_test.cpp
  simulation/spatial/area_test.cpp simulation/spatial/contacts_test.cpp)

# It takes the engine's code from the program that loads it.
add_library(test_plugin SHARED simulation/ecs/plugin.cpp)
target_include_directories(test_plugin PRIVATE
  $<TARGET_PROPERTY:muster_test_support,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_features(test_plugin PRIVATE cxx_std_20)
set_target_properties(test_plugin PROPERTIES CXX_VISIBILITY_PRESET hidden)
muster_warnings(test_plugin)

muster_test(engine
  SOURCES ${storage_tests} ${system_tests} ${input_tests} ${history_tests} ${relation_tests} ${vector_tests}
          ${crowd_tests} ${navigation_tests} ${network_tests}
  LIBRARIES test_plugin muster::navigation muster::net muster::playback)
set_target_properties(test_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group storage_tests system_tests crowd_tests input_tests history_tests relation_tests navigation_tests
              network_tests)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(${vector_tests} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

if(NOT MUSTER_SANITIZE)
  add_library(test_own_copy SHARED simulation/ecs/own_copy/library.cpp)
  target_link_libraries(test_own_copy PRIVATE muster::ecs)
  muster_warnings(test_own_copy)
  add_library(test_own_copy_main OBJECT simulation/ecs/own_copy/main.cpp)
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
      COMMAND ${CMAKE_COMMAND} -Dcompiler=${CMAKE_CXX_COMPILER} -Dinclude=${PROJECT_SOURCE_DIR}/engine/include
        -Dsource=${CMAKE_CURRENT_LIST_DIR}/misuse/${kind}.cxx
        -P ${CMAKE_CURRENT_LIST_DIR}/misuse/expect_errors.cmake)
  endforeach()
endif()
