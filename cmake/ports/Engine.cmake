# The libraries of muster::engine and of the games, from source.

# ---- Mathematics, models and pictures

muster_fetch(cli11)
muster_port(CLI11::CLI11 INCLUDE include)

muster_fetch(glm)
muster_port(glm::glm INCLUDE .)

muster_fetch(meshoptimizer)
muster_port(meshoptimizer::meshoptimizer SOURCES src/*.cpp INCLUDE src)

muster_fetch(draco)
set(features "")
foreach(feature MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER PREDICTIVE_EDGEBREAKER BACKWARDS_COMPATIBILITY)
  string(APPEND features "#define DRACO_${feature}_SUPPORTED\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/draco/draco_features.h CONTENT "${features}")
set(from src/draco)
muster_port(PkgConfig::draco UNITY
  SOURCES ${from}/attributes/*.cc ${from}/compression/decode.cc ${from}/compression/attributes/*.cc
          ${from}/compression/bit_coders/*.cc ${from}/compression/entropy/*.cc ${from}/compression/mesh/*.cc
          ${from}/compression/point_cloud/point_cloud_decoder.cc ${from}/core/*.cc ${from}/mesh/corner_table.cc
          ${from}/mesh/mesh.cc ${from}/mesh/mesh_attribute_corner_table.cc ${from}/mesh/mesh_misc_functions.cc
          ${from}/metadata/*.cc ${from}/point_cloud/point_cloud.cc
  EXCEPT "[^/]*(test|encoding|[a-z]_encoders?[._]|kd_tree)" INCLUDE src ${generated})

muster_fetch(png)
muster_configure(scripts/pnglibconf.h.prebuilt pnglibconf.h)
muster_port(PNG::PNG SOURCES png*.c EXCEPT pngtest INCLUDE . ${generated} LINK ZLIB::ZLIB)

muster_fetch(webp)
muster_port(PkgConfig::webp SOURCES src/dec/*.c src/enc/*.c src/dsp/*.c src/utils/*.c sharpyuv/*.c
  EXCEPT "[^/]*_(mips|msa|neon)" INCLUDE src PRIVATE_INCLUDE .)

if(MUSTER_GAMES)
  muster_fetch(bullet)
  muster_port(PkgConfig::bullet SOURCES src/bt*All.cpp INCLUDE src)
endif()

# ---- Text

muster_fetch(freetype)
file(CONFIGURE OUTPUT ${generated}/modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(parts base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftsystem cff/cff
  gzip/ftgzip psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM parts REPLACE ".+" "src/\\0.c")
muster_port(Port::freetype SOURCES ${parts} INCLUDE include LINK ZLIB::ZLIB
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<modules.h>")

muster_fetch(harfbuzz)
muster_port(Port::harfbuzz SOURCES src/harfbuzz.cc INCLUDE src LINK Port::freetype
  DEFINE HAVE_FREETYPE HB_NO_MT HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR HB_NO_AAT HB_NO_COLOR HB_NO_DRAW HB_NO_MATH HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY)

muster_fetch(fribidi)
muster_configure(lib/fribidi-config.h.in fribidi-config.h SIZEOF_INT=4 FRIBIDI_MAJOR_VERSION)
muster_port(Port::fribidi SOURCES lib/*.c EXCEPT "fribidi-(char-sets|deprecated)" INCLUDE lib ${generated}
  DEFINE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS PUBLIC_DEFINE FRIBIDI_LIB_STATIC)

muster_fetch(raqm)
muster_configure(src/raqm-version.h.in raqm-version.h RAQM_VERSION_MAJOR=0 RAQM_VERSION_MINOR=10 RAQM_VERSION_MICRO=2)
muster_port(PkgConfig::raqm SOURCES src/raqm.c INCLUDE src ${generated} LINK Port::fribidi Port::harfbuzz)

muster_fetch(unibreak)
muster_port(PkgConfig::unibreak SOURCES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c INCLUDE src)

# ---- Sound

muster_fetch(ogg)
muster_configure(include/ogg/config_types.h.in ogg/config_types.h INCLUDE_INTTYPES_H INCLUDE_STDINT_H INCLUDE_SYS_TYPES_H
  SIZE16=int16_t USIZE16=uint16_t SIZE32=int32_t USIZE32=uint32_t SIZE64=int64_t USIZE64=uint64_t)
muster_port(Port::ogg SOURCES src/*.c INCLUDE include ${generated})

muster_fetch(vorbis)
muster_port(Port::vorbis SOURCES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisfile" INCLUDE include PRIVATE_INCLUDE lib
  LINK Port::ogg)

muster_fetch(sndfile)
set(has CPU_IS_LITTLE_ENDIAN HAVE_INTTYPES_H HAVE_LRINT HAVE_LRINTF HAVE_SSIZE_T HAVE_STDBOOL_H HAVE_STDINT_H
  HAVE_SYS_TYPES_H HAVE_UNISTD_H HAVE_GMTIME)
if(WIN32)
  list(APPEND has OS_IS_WIN32 USE_WINDOWS_API HAVE_IO_H HAVE_DIRECT_H)
else()
  list(APPEND has HAVE_DECL_S_IRGRP HAVE_FSYNC HAVE_FTRUNCATE)
endif()
muster_configure(src/config.h.cmake platform_config.h ${has} PACKAGE_NAME=libsndfile)
# Of Xiph's formats it gets Vorbis alone. The files of the others then compile to refusals.
file(CONFIGURE OUTPUT ${generated}/config.h CONTENT
  "#include <platform_config.h>\n#undef HAVE_EXTERNAL_XIPH_LIBS\n#define HAVE_EXTERNAL_XIPH_LIBS !WITHOUT_CODEC\n")
set_source_files_properties(${source}/src/flac.c ${source}/src/ogg_opus.c PROPERTIES COMPILE_DEFINITIONS WITHOUT_CODEC)
muster_port(PkgConfig::sndfile SOURCES src/*.c src/*/*.c EXCEPT "test_|new|[^/]*_test" INCLUDE include
  PRIVATE_INCLUDE src DEFINE SIZEOF_OFF_T=8 SIZEOF_INT=4 SIZEOF_DOUBLE=8 SIZEOF_INT64_T=8 LINK Port::vorbis)

muster_fetch(samplerate)
muster_port(PkgConfig::samplerate SOURCES src/*.c INCLUDE include
  DEFINE ENABLE_SINC_FAST_CONVERTER HAVE_STDBOOL_H PACKAGE="libsamplerate" VERSION="0.2.2")

# ---- The window

muster_fetch(sdl)
set(parts . atomic audio cpuinfo dynapi events file haptic hidapi joystick libm locale misc power render render/software
  sensor stdlib thread timer video video/yuv2rgb audio/disk audio/dummy sensor/dummy video/dummy)
if(EMSCRIPTEN)
  list(APPEND parts audio/emscripten haptic/dummy joystick/emscripten loadso/dlopen locale/emscripten misc/emscripten
    power/emscripten thread/generic timer/unix video/emscripten)
  set(system "")
else()
  list(APPEND parts audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows joystick/hidapi
    render/direct3d render/direct3d11 render/direct3d12
    joystick/virtual joystick/windows loadso/windows locale/windows misc/windows power/windows sensor/windows
    thread/windows timer/windows video/windows)
  set(system gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
endif()
list(TRANSFORM parts REPLACE ".+" "src/\\0/*.c")
if(WIN32)
  list(APPEND parts src/thread/generic/SDL_syscond.c)
endif()
muster_port(PkgConfig::sdl SOURCES ${parts} INCLUDE include PRIVATE_INCLUDE src/video/khronos
  DEFINE SDL_RENDER_DISABLED SDL_LEAN_AND_MEAN PUBLIC_DEFINE SDL_MAIN_HANDLED LINK ${system})
if(EMSCRIPTEN)
  # It runs on the page's thread alone, and so links into a program with threads and into one without.
  target_compile_options(muster_port_sdl PRIVATE -U__EMSCRIPTEN_PTHREADS__ -fwrapv-pointer)
  add_library(PkgConfig::epoxy INTERFACE IMPORTED)
  return()
endif()
# SDL expects a header of this mingw-w64 that it lacks. Gamepads then come through XInput and DirectInput.
file(CONFIGURE OUTPUT ${generated}/no_wgi.h CONTENT [[
#include <SDL_config.h>
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_JOYSTICK_WGI
]])
file(GLOB users ${source}/src/joystick/*.c ${source}/src/joystick/windows/*.c)
set_source_files_properties(${users} PROPERTIES COMPILE_OPTIONS "-include;no_wgi.h")

muster_fetch(epoxy)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(NOT EXISTS ${generated}/wgl_generated_dispatch.c)
  file(MAKE_DIRECTORY ${generated}/epoxy)
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${Python3_EXECUTABLE} ${source}/src/gen_dispatch.py --source --header --srcdir ${generated}
            --includedir ${generated}/epoxy ${source}/registry/gl.xml ${source}/registry/wgl.xml)
endif()
file(CONFIGURE OUTPUT ${generated}/config.h CONTENT "")
muster_port(PkgConfig::epoxy SOURCES src/dispatch_common.c src/dispatch_wgl.c ${generated}/*.c INCLUDE include ${generated}
  PRIVATE_INCLUDE src PUBLIC_DEFINE EPOXY_PUBLIC=extern LINK opengl32)
target_compile_options(muster_port_epoxy PRIVATE -O0)
