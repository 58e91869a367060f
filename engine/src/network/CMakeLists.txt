# Several machines at one game, or at many. No window.
add_subdirectory(net)
add_subdirectory(cluster)
add_subdirectory(sweep)
