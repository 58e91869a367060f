# The libraries of muster::net, from source. A browser has no UDP, and so needs no OpenSSL.
muster_fetch(sodium)
muster_configure(builds/msvc/version.h version.h)
set(from src/libsodium)
muster_port(PkgConfig::sodium
  SOURCES ${from}/*/*.c ${from}/*/*/*.c ${from}/*/*/*/*.c ${from}/*/*/*/*/*.c
  INCLUDE ${from}/include ${generated}/public PRIVATE_INCLUDE ${from}/include/sodium
  DEFINE CONFIGURED NATIVE_LITTLE_ENDIAN PUBLIC_DEFINE SODIUM_STATIC)
file(COPY ${generated}/version.h DESTINATION ${generated}/public/sodium)
file(COPY ${source}/${from}/include/sodium/export.h DESTINATION ${generated}/public/sodium)

if(EMSCRIPTEN)
  return()
endif()

include(ExternalProject)
include(ProcessorCount)
ProcessorCount(cores)
muster_fetch(openssl)
set(unused shared tests asm module engine legacy dso comp cms cmp ct ocsp srp ts ui-console deprecated aria bf camellia
  cast des dsa ec2m idea md4 mdc2 ocb rc2 rc4 rmd160 seed sm2 sm3 sm4 whirlpool autoload-config)
list(TRANSFORM unused PREPEND no-)
string(JOIN " " compiler ${CMAKE_C_COMPILER_LAUNCHER} ${CMAKE_C_COMPILER})
ExternalProject_Add(muster_build_openssl SOURCE_DIR ${source} BINARY_DIR ${generated} EXCLUDE_FROM_ALL TRUE
  CONFIGURE_COMMAND perl ${source}/Configure mingw64 ${unused} CC=${compiler} AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB}
                    "CFLAGS=-O1 -w"
  BUILD_COMMAND make --silent -j${cores} build_libs
  INSTALL_COMMAND "" BUILD_BYPRODUCTS ${generated}/libssl.a ${generated}/libcrypto.a)
file(MAKE_DIRECTORY ${generated}/include)
muster_port(PkgConfig::openssl INCLUDE ${generated}/include include
  LINK ${generated}/libssl.a ${generated}/libcrypto.a ws2_32 crypt32 bcrypt)
add_dependencies(muster_port_openssl muster_build_openssl)
