add_test(NAME tree.dependencies_point_the_way_of_the_architecture COMMAND ${PROJECT_SOURCE_DIR}/scripts/layers.sh)
add_test(NAME tree.each_wrong_dependency_is_reported COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)
add_test(NAME tree.the_tutorial_shows_the_starter
  COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/tutorial_test.cmake)
add_test(NAME tree.options_that_change_results_are_refused_and_fusing_is_noticed
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/float_options_test.sh ${CMAKE_CXX_COMPILER} ${CMAKE_OBJDUMP})
add_test(NAME tree.the_runners_folders_include_one_way COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runner_folders_test.sh)
add_test(NAME tree.one_header_has_all_that_is_particular_to_a_compiler COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compilers_test.sh)
