# muster_web_page(TARGET [TITLE TEXT] [DATA FOLDER] [LICENCES FILE ...]) makes the program a web site, in `site` in the
# build folder. FOLDER is where `data_file` looks. Call it after linking. It does nothing in a build for another platform.
function(muster_web_page target)
  if(NOT EMSCRIPTEN)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TITLE;DATA" LICENCES)
  set(site ${CMAKE_BINARY_DIR}/site)
  set(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..)

  # A page that is not isolated cannot even load a program that has threads, so the same code is linked twice.
  get_target_property(libraries ${target} LINK_LIBRARIES)
  add_executable(${target}_threads $<TARGET_OBJECTS:${target}>)
  target_link_libraries(${target}_threads PRIVATE ${libraries})
  target_link_options(${target}_threads PRIVATE
    -pthread -sENVIRONMENT=web,worker "-sPTHREAD_POOL_SIZE=Math.min(navigator.hardwareConcurrency,16)")
  target_link_options(${target} PRIVATE -sENVIRONMENT=web)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY ${site})
  set_target_properties(${target}_threads PROPERTIES OUTPUT_NAME game-threads RUNTIME_OUTPUT_DIRECTORY ${site}
    LINKER_LANGUAGE CXX)

  # The code is optimised by now. Linking at a higher level takes minutes, and gains little.
  set(options -O1 -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sGL_ENABLE_GET_PROC_ADDRESS -sINITIAL_MEMORY=64MB -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall)
  if(arg_DATA)
    cmake_path(ABSOLUTE_PATH arg_DATA)
    list(APPEND options --embed-file=${arg_DATA}@/program/data)
  endif()
  foreach(program ${target} ${target}_threads)
    target_link_options(${program} PRIVATE ${options})
  endforeach()

  muster_licence_files(licences ${arg_LICENCES})
  if(NOT arg_TITLE)
    set(arg_TITLE ${target})
  endif()
  add_custom_target(${target}_page ALL VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dsite=${site} -Dpage=${root}/engine/web -Dprogram=${target} "-Dtitle=${arg_TITLE}"
      "-Dlicences=${licences}" -P ${root}/cmake/WriteWebPage.cmake)
  add_dependencies(${target}_page ${target} ${target}_threads)
endfunction()
