# The libraries of muster::simulation, from source.
if(EMSCRIPTEN)
  muster_fetch(fast_float)
  muster_port(FastFloat::fast_float INCLUDE include PUBLIC_DEFINE MUSTER_HAS_FAST_FLOAT)
else()
  find_package(Threads REQUIRED)
endif()

muster_fetch(fmt)
muster_port(fmt::fmt SOURCES src/format.cc INCLUDE include)

muster_fetch(highway)
muster_port(PkgConfig::highway SOURCES hwy/targets.cc hwy/per_target.cc INCLUDE . PUBLIC_DEFINE HWY_STATIC_DEFINE)

muster_fetch(nlohmann_json)
muster_port(nlohmann_json::nlohmann_json INCLUDE include)

muster_fetch(pugixml)
muster_port(pugixml::pugixml SOURCES src/pugixml.cpp INCLUDE src DEFINE PUGIXML_NO_XPATH)

muster_fetch(stb)
file(CONFIGURE OUTPUT ${generated}/stb_image.c CONTENT "#include <stb_image.h>\n")
muster_port(PkgConfig::stb SOURCES ${generated}/stb_image.c INCLUDE . DEFINE STB_IMAGE_IMPLEMENTATION)

muster_fetch(tomlplusplus)
muster_port(tomlplusplus::tomlplusplus INCLUDE include)

muster_fetch(utf8proc)
muster_port(PkgConfig::utf8proc SOURCES utf8proc.c INCLUDE . PUBLIC_DEFINE UTF8PROC_STATIC)

muster_fetch(xxhash)
muster_port(PkgConfig::xxhash SOURCES xxhash.c INCLUDE .)

muster_fetch(zlib)
muster_port(ZLIB::ZLIB SOURCES *.c EXCEPT gz INCLUDE .)

muster_fetch(zstd)
muster_port(PkgConfig::zstd SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c INCLUDE lib DEFINE ZSTD_DISABLE_ASM)
