# What every source of a platform is compiled with, the libraries' too.
if(PROJECT_IS_TOP_LEVEL)
  find_program(MUSTER_CCACHE ccache)
  if(MUSTER_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER ${MUSTER_CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${MUSTER_CCACHE})
  endif()
endif()

# It names the sources that differ, such as os/linux.cpp.
set(muster_platform linux)
set(muster_platform_options "")
if(EMSCRIPTEN)
  set(muster_platform web)
  # What is compiled for threads also links into a program without them.
  set(muster_platform_options -pthread -msimd128 -fwasm-exceptions)
  add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL)  # for std::jthread
  add_library(Threads::Threads INTERFACE IMPORTED)
elseif(WIN32)
  set(muster_platform windows)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()
if(MINGW)
  enable_language(RC)
  # GCC does not align the stack for AVX there, and yet stores to it with instructions that need that.
  set(muster_platform_options -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()
add_compile_options(${muster_platform_options})
