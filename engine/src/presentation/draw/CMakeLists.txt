muster_library(draw
  SOURCES camera.cpp camera_2d.cpp draw_list.cpp font.cpp image.cpp
          model.cpp orbit_camera.cpp overlay.cpp png_writer.cpp sprite_2d.cpp text.cpp
  PUBLIC muster::core muster::input glm::glm
  PRIVATE PNG::PNG PkgConfig::stb PkgConfig::utf8proc)

muster_embed(muster_draw regular_font ${MUSTER_FONT})
muster_embed(muster_draw bold_font ${MUSTER_BOLD_FONT})
