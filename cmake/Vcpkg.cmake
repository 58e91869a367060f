# The libraries for which vcpkg has no file for pkg-config. Its stb is only headers.
find_path(MUSTER_STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(muster_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb_image.cpp)
target_include_directories(muster_stb SYSTEM PUBLIC ${MUSTER_STB_HEADERS})
add_library(PkgConfig::stb ALIAS muster_stb)

find_package(PkgConfig REQUIRED)
pkg_check_modules(shaping REQUIRED IMPORTED_TARGET freetype2 fribidi harfbuzz)
find_library(MUSTER_RAQM raqm REQUIRED)
add_library(PkgConfig::raqm INTERFACE IMPORTED)
target_link_libraries(PkgConfig::raqm INTERFACE ${MUSTER_RAQM} PkgConfig::shaping)
