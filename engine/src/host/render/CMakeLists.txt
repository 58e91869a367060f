muster_library(render
  SOURCES gl.cpp overlay_pass.cpp overlay_shapes.cpp picture_cache.cpp piece_sorter.cpp renderer.cpp scene_pass.cpp
  PUBLIC muster::draw muster::platform
  PRIVATE muster::raster fmt::fmt PkgConfig::epoxy)

foreach(shader ground mesh overlay)
  muster_embed(muster_render ${shader}_shader shaders/${shader}.glsl)
endforeach()
