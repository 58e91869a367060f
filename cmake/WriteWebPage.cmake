# Run by muster_web_page: puts the page beside the two linked programs in `site`.
file(GLOB files ${page}/*.js ${page}/*.css)
file(COPY ${files} DESTINATION ${site})
file(SIZE ${site}/game.wasm bytes)
file(SIZE ${site}/game-threads.wasm threads_bytes)
string(REPLACE "&" "&amp;" title "${title}")
string(REPLACE "<" "&lt;" title "${title}")
configure_file(${page}/index.html ${site}/index.html @ONLY)
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${licences} OUTPUT_FILE ${site}/licences.txt COMMAND_ERROR_IS_FATAL ANY)
