muster_library(render
  SOURCES crowd_layer_pass.cpp gl.cpp ground_pass.cpp mesh_pass.cpp overlay_pass.cpp overlay_shapes.cpp
          picture_cache.cpp piece_sorter.cpp quad_pass.cpp renderer.cpp scene_programs.cpp scene_renderer.cpp
          uploaded_model.cpp
  PUBLIC muster::draw muster::platform
  PRIVATE muster::raster fmt::fmt PkgConfig::epoxy)

foreach(shader crowd_layer ground mesh overlay quad scene)
  muster_embed(muster_render ${shader}_shader shaders/${shader}.glsl)
endforeach()
