# Run by muster_pack: gathers a program, its libraries, its data and their licences, and archives them.
cmake_policy(VERSION 3.25)
if(NOT configuration MATCHES "^(Release|RelWithDebInfo|MinSizeRel)$")
  message(FATAL_ERROR "An unoptimised game is many times slower. Configure with -DCMAKE_BUILD_TYPE=Release.")
endif()
set(root ${output}/pack/${name})
cmake_path(GET program FILENAME command)
file(REMOVE_RECURSE ${root})
file(MAKE_DIRECTORY ${root}/bin ${root}/lib ${root}/licences)

file(COPY_FILE ${program} ${root}/bin/${command})
execute_process(COMMAND ${strip} ${root}/bin/${command} COMMAND_ERROR_IS_FATAL ANY)
if(data)
  file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE ${data} ${data}/*)
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${root}/bin/data/${folder})
    file(COPY_FILE ${data}/${file} ${root}/bin/data/${file})
  endforeach()
endif()

# The C library and the graphics driver must be the player's own.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|mvec|dl|rt|pthread|resolv|GL|GLX|EGL|GLdispatch)\\.so")
set(paths "")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME file)
  file(COPY_FILE ${library} ${root}/lib/${file})
  list(APPEND paths */${file})
endforeach()

# An install has Muster's licences beside this file, and a checkout above it.
foreach(file LICENSE LICENSE-DejaVu)
  find_file(found_${file} ${file} PATHS ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/.. NO_DEFAULT_PATH REQUIRED)
  file(COPY_FILE ${found_${file}} ${root}/licences/muster-${file})
endforeach()
file(COPY ${licences} DESTINATION ${root}/licences)
execute_process(COMMAND dpkg-query --search ${paths} OUTPUT_VARIABLE owners RESULT_VARIABLE unknown)
if(NOT unknown EQUAL 0)
  message(WARNING "Not every library in ${root}/lib is from a Debian package. Name their licences after LICENCES.")
endif()
string(REGEX REPLACE ":[^\n]*\n" ";" owners "${owners}")
foreach(package IN LISTS owners packages)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${root}/licences/${package})
  endif()
endforeach()
if(EXISTS /usr/share/common-licenses)
  file(COPY /usr/share/common-licenses DESTINATION ${root}/licences)
endif()

file(CONFIGURE OUTPUT ${root}/${command} @ONLY CONTENT [[#!/bin/sh
# The system's libraries come first, since its graphics and sound drivers were built against them.
here=$(dirname "$(readlink -f "$0")")
export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}/usr/lib/@architecture@:/usr/lib64:/usr/lib:$here/lib"
exec "$here/bin/@command@" "$@"
]])
file(CHMOD ${root}/${command} ${root}/bin/${command}
  PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${output}/${name}.tar.gz ${name}
  WORKING_DIRECTORY ${output}/pack COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote ${output}/${name}.tar.gz")
