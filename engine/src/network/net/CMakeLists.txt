if(EMSCRIPTEN)
  set(link no_link.cpp posix_socket.cpp)
elseif(WIN32)
  set(link dtls.cpp udp_link.cpp windows_socket.cpp)
else()
  set(link dtls.cpp udp_link.cpp posix_socket.cpp)
endif()

muster_library(net
  SOURCES address.cpp command_filter.cpp guest.cpp handshake.cpp host.cpp host_ticks.cpp local_games.cpp
          messages.cpp name_lookup.cpp pacer.cpp peer_state.cpp reliable_stream.cpp secrets.cpp session.cpp
          tick_checksum.cpp tick_history.cpp udp_socket.cpp ${link}
  PUBLIC muster::simulation
  PRIVATE fmt::fmt $<TARGET_NAME_IF_EXISTS:PkgConfig::openssl> PkgConfig::sodium Threads::Threads $<$<BOOL:${WIN32}>:ws2_32>)

if(WIN32)  # its headers define common words as macros
  set_source_files_properties(dtls.cpp udp_socket.cpp windows_socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
