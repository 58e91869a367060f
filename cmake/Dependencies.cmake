# All that the build needs. It comes from the system, and nothing is downloaded, unless MUSTER_FETCH_LIBRARIES is on.
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

if(MUSTER_GRAPHICS)
  foreach(pair FONT=DejaVuSans BOLD_FONT=DejaVuSans-Bold)
    string(REGEX MATCH "(.*)=(.*)" pair ${pair})
    find_file(MUSTER_${CMAKE_MATCH_1} ${CMAKE_MATCH_2}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
      PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
  endforeach()
endif()

if(MUSTER_FETCH_LIBRARIES)
  set(muster_has_network ${MUSTER_GRAPHICS})
  include(${CMAKE_CURRENT_LIST_DIR}/ports/Port.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/ports/Simulation.cmake)
  if(MUSTER_GRAPHICS)
    include(${CMAKE_CURRENT_LIST_DIR}/ports/Network.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/ports/Engine.cmake)
  endif()
  muster_write_licences(${CMAKE_BINARY_DIR}/LICENSE-libraries.txt)
  return()
endif()

if(VCPKG_TOOLCHAIN)
  include(${CMAKE_CURRENT_LIST_DIR}/Vcpkg.cmake)
endif()

muster_find_libraries(simulation problem)
if(problem)
  message(FATAL_ERROR "${problem} scripts/packages.sh has Debian's names.")
endif()

# Simulations alone can do without the network, so it is then built only where its libraries are.
muster_find_libraries(net problem)
if(NOT problem)
  set(muster_has_network TRUE)
elseif(MUSTER_GRAPHICS OR MUSTER_TESTS OR MUSTER_FUZZ)
  message(FATAL_ERROR "${problem} scripts/packages.sh has Debian's names.")
else()
  set(muster_has_network FALSE)
  message(STATUS "${problem} It is left out.")
endif()

if(MUSTER_GRAPHICS)
  muster_find_libraries(engine problem)
  if(problem)
    message(FATAL_ERROR "${problem} scripts/packages.sh has Debian's names. "
      "For simulations alone, set MUSTER_GRAPHICS to OFF.")
  endif()
endif()

if(MUSTER_GRAPHICS AND MUSTER_GAMES)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
endif()

if(MUSTER_GRAPHICS)
  set(MPI_CXX_SKIP_MPICXX ON)
  if(MUSTER_MPI STREQUAL AUTO)
    # The sanitizers would report MPI's own leaks.
    if(MUSTER_GAMES AND NOT MUSTER_SANITIZE)
      find_package(MPI COMPONENTS CXX)
    endif()
  elseif(MUSTER_MPI)
    find_package(MPI REQUIRED COMPONENTS CXX)
  endif()
endif()

if(MUSTER_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()
