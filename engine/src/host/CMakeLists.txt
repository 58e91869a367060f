# The program around a game: its window, renderer, tools and command line.
add_subdirectory(platform)
add_subdirectory(raster)
add_subdirectory(render)
add_subdirectory(tools)
add_subdirectory(runner)
