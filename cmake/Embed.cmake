# muster_embed(TARGET FUNCTION FILE) compiles FILE into TARGET. The target declares, and can then call,
#   namespace muster::embedded { std::string_view FUNCTION(); }
function(muster_embed target function file)
  cmake_path(ABSOLUTE_PATH file)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dinput=${file} -Doutput=${output} -P ${script})
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-Wno-overlength-strings>)
endfunction()
