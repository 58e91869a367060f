muster_test(happy_forest
  SOURCES happy_forest/battle_test.cpp happy_forest/combat_test.cpp happy_forest/match_test.cpp
          happy_forest/opponent_test.cpp happy_forest/pills_test.cpp
  LIBRARIES muster::forest_match)

function(muster_vectorising_test name system vectorises)
  separate_arguments(optimising UNIX_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
  add_test(NAME happy_forest.Vectorising.${name}
    COMMAND ${CMAKE_COMMAND} -Dcompiler=${CMAKE_CXX_COMPILER} -Dversion=${CMAKE_CXX_COMPILER_VERSION}
      "-Doptions=${optimising};$<TARGET_PROPERTY:muster_ecs,COMPILE_OPTIONS>"
      -Droot=${PROJECT_SOURCE_DIR} -Dprocessor=${CMAKE_SYSTEM_PROCESSOR} -Dsystem=${system}
      -Dvectorises=${vectorises} -P ${CMAKE_CURRENT_LIST_DIR}/happy_forest/vectorising/check_loops.cmake)
endfunction()

# Clang leaves the pills' loop scalar; see docs/fast-systems.md.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT MUSTER_SANITIZE)
  muster_vectorising_test(ThePillsMoveInVectors move ON)
  muster_vectorising_test(AlsoWhenSomeAreDisabled move_rolling ON)
  muster_vectorising_test(TheCheckNoticesAScalarLoop move_and_call OFF)
endif()

# The cluster module's tests share the program of its user.
muster_test(sweep
  SOURCES happy_forest/sweep_test.cpp ../engine/cluster/crew_test.cpp ../engine/cluster/launch_test.cpp
  LIBRARIES muster::forest_sweep)

muster_test(typing
  SOURCES typing/keys_test.cpp typing/rules_test.cpp typing/waves_test.cpp typing/word_list_test.cpp
  LIBRARIES muster::typing_sim)
if(MUSTER_GRAPHICS)
  target_sources(test_typing PRIVATE typing/scores_test.cpp typing/view_test.cpp)
  target_link_libraries(test_typing PRIVATE muster::typing_view)
endif()

if(MUSTER_GRAPHICS)
  muster_test(views SOURCES jump_test.cpp LIBRARIES muster::explore_view muster::forest_view)
endif()

# The map module's tests share the game's program, as they share its maps.
muster_test(tile_world
  SOURCES explore/explore_test.cpp
          ../engine/tiles/collision_test.cpp ../engine/tiles/layout_test.cpp ../engine/tiles/reader_test.cpp
  LIBRARIES muster::explore_sim)

muster_test(checks
  SOURCES check_test.cpp
  LIBRARIES muster::explore_sim muster::forest_match muster::typing_sim)
