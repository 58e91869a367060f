muster_library(core
  SOURCES base64.cpp error.cpp files.cpp float_mode.cpp hash.cpp number.cpp one_line.cpp pages.cpp simd.cpp
          spelling.cpp wire.cpp
  PRIVATE muster::os fmt::fmt PkgConfig::highway PkgConfig::utf8proc PkgConfig::xxhash
          $<TARGET_NAME_IF_EXISTS:FastFloat::fast_float>)
target_include_directories(muster_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
target_compile_features(muster_core PUBLIC cxx_std_20)

target_compile_options(muster_core PUBLIC ${muster_platform_options})
if(EMSCRIPTEN)
  # Clang's `flatten` goes one call deep, and a call is dear here. A load that is sunk into a branch costs a branch a lane.
  target_compile_options(muster_core PUBLIC "SHELL:-mllvm -inline-threshold=1000" "SHELL:-mllvm -instcombine-code-sinking=false")
  target_link_options(muster_core PUBLIC -fwasm-exceptions -Wno-version-check -Wno-pthreads-mem-growth
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB)
endif()
if(MSVC)
  target_compile_options(muster_core PUBLIC /fp:precise /permissive- /utf-8 /bigobj /Zc:preprocessor)
  return()
endif()

# Public, because systems compile inside users' programs. The first two keep results identical on every
# processor; the others change no value and let branchy loops vectorise.
target_compile_options(muster_core PUBLIC -ffp-contract=off -fsigned-char -fno-math-errno -fno-trapping-math)

# These two releases fuse in spite of that, wherever -march=native or the like lets them. See compiler.hpp.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  set(version $<CXX_COMPILER_VERSION>)
  set(fuses $<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_GREATER_EQUAL:${version},12>,$<VERSION_LESS:${version},12.3>>)
  target_compile_options(muster_core PUBLIC "$<${fuses}:-mno-fma;-mno-fma4;-mno-avx512f>")
endif()

# Clang cannot be told that rows are independent without being asked to vectorise, and warns where it cannot.
target_compile_options(muster_core PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)

# Turns on `#pragma omp simd` and nothing else of OpenMP. With it, GCC vectorises loops that have more branches.
target_compile_options(muster_core PUBLIC $<$<CXX_COMPILER_ID:GNU>:-fopenmp-simd>)
