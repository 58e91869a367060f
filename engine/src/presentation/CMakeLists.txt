# Looks, sounds and input, as plain data. No SDL, and no OpenGL.
add_subdirectory(input)
add_subdirectory(draw)
add_subdirectory(audio)
add_subdirectory(gltf)
add_subdirectory(tile_view)
add_subdirectory(ui)
add_subdirectory(view)
