muster_test(battles
  SOURCES sandbox/battle_test.cpp forest/combat_test.cpp forest/match_test.cpp
          forest/opponent_test.cpp forest/unlocks_test.cpp sandbox/builder_test.cpp sandbox/orders_test.cpp
          sandbox/pills_test.cpp sandbox/siege_test.cpp
  LIBRARIES muster::forest_sim muster::sandbox_sim)
target_compile_definitions(test_battles PRIVATE MUSTER_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

function(muster_vectorising_test compiler version name system vectorises)
  separate_arguments(optimising UNIX_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
  set(options "${optimising};$<TARGET_PROPERTY:muster_ecs,COMPILE_OPTIONS>")
  add_test(NAME sandbox.Vectorising.${name}
    COMMAND ${CMAKE_COMMAND} -Dcompiler=${compiler} -Dversion=${version} "-Doptions=${options};-w"
      -Droot=${PROJECT_SOURCE_DIR} -Dprocessor=${CMAKE_SYSTEM_PROCESSOR} -Dsystem=${system}
      -Dvectorises=${vectorises} -P ${CMAKE_CURRENT_LIST_DIR}/sandbox/vectorising/check_loops.cmake)
endfunction()

if(NOT MUSTER_SANITIZE)
  set(own ${CMAKE_CXX_COMPILER} ${CMAKE_CXX_COMPILER_VERSION})
  muster_vectorising_test(${own} ThePillsMoveInVectors move ON)
  muster_vectorising_test(${own} AlsoWhenSomeAreDisabled move_rolling ON)
  muster_vectorising_test(${own} AlsoWhenTheySendAMessage move_and_tell ON)
  muster_vectorising_test(${own} TheCheckNoticesAScalarLoop move_and_call OFF)
  find_program(MUSTER_CLANG clang++-19)
  if(MUSTER_CLANG)
    muster_vectorising_test(${MUSTER_CLANG} 19 AlsoWithClang move ON)
  endif()
endif()

# The engine's tests of sweeps and clusters share a program with the games'.
muster_test(sweep
  SOURCES forest/sweep_test.cpp sandbox/sweep_test.cpp ../engine/network/cluster/launch_test.cpp
          ../engine/network/cluster/worker_pool_test.cpp ../engine/network/sweep/sweep_test.cpp
  LIBRARIES muster::sweep muster::forest_sim muster::sandbox_sim fmt::fmt)

muster_test(wordfire
  SOURCES wordfire/keys_test.cpp wordfire/rules_test.cpp wordfire/waves_test.cpp wordfire/word_list_test.cpp
  LIBRARIES muster::wordfire_sim)
if(MUSTER_GRAPHICS)
  target_sources(test_wordfire PRIVATE wordfire/scores_test.cpp wordfire/view_test.cpp)
  target_link_libraries(test_wordfire PRIVATE muster::wordfire_view)
endif()

if(MUSTER_GRAPHICS)
  muster_test(views SOURCES jump_test.cpp LIBRARIES muster::explore_view muster::forest_view)
endif()

# The map module's tests share the game's program, as they share its maps.
muster_test(tile_world
  SOURCES explore/adventure_test.cpp explore/explore_test.cpp
          ../engine/simulation/tiles/collision_test.cpp ../engine/simulation/tiles/layout_test.cpp
          ../engine/simulation/tiles/reader_test.cpp
  LIBRARIES muster::explore_sim)

muster_test(checks
  SOURCES check_test.cpp
  LIBRARIES muster::explore_sim muster::forest_sim muster::sandbox_sim muster::wordfire_sim)
