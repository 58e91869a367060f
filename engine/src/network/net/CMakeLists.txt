muster_library(net
  SOURCES address.cpp command_filter.cpp dtls.cpp guest.cpp handshake.cpp host.cpp host_ticks.cpp local_games.cpp
          messages.cpp name_lookup.cpp pacer.cpp peer_state.cpp reliable_stream.cpp secrets.cpp session.cpp
          tick_checksum.cpp tick_history.cpp udp_link.cpp udp_socket.cpp
  PUBLIC muster::simulation
  PRIVATE fmt::fmt PkgConfig::openssl PkgConfig::sodium Threads::Threads)
