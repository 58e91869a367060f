# muster_pack(TARGET [DATA FOLDER] [LICENCES FILE ...]) adds the target TARGET_pack, which writes an archive for
# players into the build folder. FOLDER becomes `data` beside the program, there and in the build folder.
function(muster_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" DATA LICENCES)
  if(EMSCRIPTEN)
    return()
  endif()
  if(arg_DATA)
    cmake_path(ABSOLUTE_PATH arg_DATA)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
      COMMAND ${CMAKE_COMMAND} -E $<IF:$<BOOL:${WIN32}>,copy_directory,create_symlink> ${arg_DATA}
              $<TARGET_FILE_DIR:${target}>/data)
  endif()
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  if(WIN32)
    muster_licence_files(licences ${arg_LICENCES})
    string(JOIN - name ${target} ${PROJECT_VERSION} windows-x64)
    # It has no console of its own, and still starts at `main`.
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE TRUE)
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
    target_sources(${target} PRIVATE ${here}/windows/game.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
    add_custom_target(${target}_pack VERBATIM
      COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:${target}> "-Ddata=${arg_DATA}" "-Dlicences=${licences}"
        -Dname=${name} -Dstrip=${CMAKE_STRIP} -Doutput=${CMAKE_BINARY_DIR} -P ${here}/windows/WriteZip.cmake)
    add_dependencies(${target}_pack ${target})
    return()
  endif()
  set(licences "")
  foreach(file IN LISTS arg_LICENCES)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND licences ${file})
  endforeach()
  string(JOIN - name ${target} ${PROJECT_VERSION} linux ${CMAKE_SYSTEM_PROCESSOR})
  muster_packages_in_headers(packages)
  add_custom_target(${target}_pack VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:${target}> "-Ddata=${arg_DATA}" "-Dlicences=${licences}"
      "-Dpackages=${packages}" -Dname=${name} -Dstrip=${CMAKE_STRIP} -Dconfiguration=$<CONFIG>
      -Darchitecture=${CMAKE_LIBRARY_ARCHITECTURE} -Doutput=${CMAKE_BINARY_DIR} -P ${here}/WritePack.cmake)
  add_dependencies(${target}_pack ${target})
endfunction()

# Debian's packages of the libraries that are mostly in their headers, and so in the program itself.
function(muster_packages_in_headers result)
  set(${result} libcli11-dev libfmt-dev libglm-dev libhwy-dev libtbb-dev libtomlplusplus-dev nlohmann-json3-dev
    PARENT_SCOPE)
endfunction()

# muster_licence_files(RESULT [FILE ...]) lists those files, Muster's licences, and those of the libraries that a port builds.
function(muster_licence_files result)
  set(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..)
  file(GLOB all ${root}/LICENSE* ${CMAKE_BINARY_DIR}/LICENSE-libraries.txt)
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    list(PREPEND all ${file})
  endforeach()
  set(${result} ${all} PARENT_SCOPE)
endfunction()
