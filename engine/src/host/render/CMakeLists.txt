muster_library(render
  SOURCES backdrop.cpp crowd_sorter.cpp gl.cpp image.cpp overlay_pass.cpp overlay_shapes.cpp painter.cpp
          picture_cache.cpp piece_sorter.cpp piles.cpp quality.cpp renderer.cpp scene_pass.cpp sprite_baker.cpp
          sprite_sheet.cpp viewpoint.cpp
  PUBLIC muster::draw muster::platform
  PRIVATE fmt::fmt PkgConfig::epoxy PkgConfig::stb)

foreach(shader ground mesh overlay)
  muster_embed(muster_render ${shader}_shader shaders/${shader}.glsl)
endforeach()
