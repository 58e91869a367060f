muster_library(draw
  SOURCES blend_modes.cpp camera.cpp camera_2d.cpp clips.cpp draw_list.cpp effects.cpp ground.cpp image.cpp material.cpp
          mesh.cpp model.cpp orbit_camera.cpp overlay.cpp png_writer.cpp shapes.cpp shaping.cpp sprite_2d.cpp text.cpp
          typefaces.cpp
  PUBLIC muster::core muster::input glm::glm
  PRIVATE PNG::PNG PkgConfig::fontconfig PkgConfig::raqm PkgConfig::stb PkgConfig::utf8proc PkgConfig::webp)

muster_embed(muster_draw regular_font ${MUSTER_FONT})
muster_embed(muster_draw bold_font ${MUSTER_BOLD_FONT})
