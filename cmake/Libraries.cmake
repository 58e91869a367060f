# The libraries that each part of the engine links. The build and the installed package both find them here.

# muster_find_libraries(PART PROBLEM) makes their targets, or sets PROBLEM to a message that names the missing.
function(muster_find_libraries part problem)
  set(simulation_packages PkgConfig Threads TBB fmt nlohmann_json pugixml tomlplusplus ZLIB)
  set(engine_packages CLI11 glm meshoptimizer PNG)
  # NAME=MODULE makes PkgConfig::NAME.
  set(simulation_modules highway=libhwy xxhash=libxxhash utf8proc=libutf8proc stb=stb zstd=libzstd
    openssl=openssl sodium=libsodium)
  set(engine_modules sdl=sdl2 sdl_mixer=SDL2_mixer epoxy=epoxy tinygltf=tinygltf)

  set(missing "")
  foreach(package IN LISTS ${part}_packages)
    find_package(${package} QUIET)
    if(NOT ${package}_FOUND)
      list(APPEND missing ${package})
    endif()
  endforeach()
  find_package(PkgConfig QUIET)
  foreach(pair IN LISTS ${part}_modules)
    string(REGEX MATCH "(.*)=(.*)" pair ${pair})
    set(name ${CMAKE_MATCH_1})
    set(module ${CMAKE_MATCH_2})
    if(PkgConfig_FOUND)
      pkg_check_modules(${name} QUIET IMPORTED_TARGET ${module})
    endif()
    if(NOT TARGET PkgConfig::${name})
      list(APPEND missing ${module})
    endif()
  endforeach()

  set(${problem} "" PARENT_SCOPE)
  if(missing)
    list(JOIN missing ", " missing)
    set(${problem} "muster::${part} needs the development packages of: ${missing}." PARENT_SCOPE)
  endif()
endfunction()
