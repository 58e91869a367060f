# All that the build needs. It comes from the system; the build downloads nothing.
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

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
  find_file(MUSTER_FONT DejaVuSans.ttf REQUIRED
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
  find_file(MUSTER_BOLD_FONT DejaVuSans-Bold.ttf REQUIRED
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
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
