set(fonts folders)
if(TARGET PkgConfig::fontconfig)
  set(fonts fontconfig)
endif()

muster_library(draw
  SOURCES blend_modes.cpp camera.cpp camera_2d.cpp clips.cpp draw_list.cpp effects.cpp ground.cpp image.cpp material.cpp
          mesh.cpp model.cpp orbit_camera.cpp overlay.cpp png_writer.cpp shapes.cpp shaping.cpp sprite_2d.cpp text.cpp
          system_fonts_${fonts}.cpp typefaces.cpp
  PUBLIC muster::core muster::input glm::glm
  PRIVATE muster::os $<TARGET_NAME_IF_EXISTS:PkgConfig::fontconfig>
          PNG::PNG PkgConfig::raqm PkgConfig::stb PkgConfig::utf8proc PkgConfig::webp)

muster_embed(muster_draw regular_font ${MUSTER_FONT})
muster_embed(muster_draw bold_font ${MUSTER_BOLD_FONT})
