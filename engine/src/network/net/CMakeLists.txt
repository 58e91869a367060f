muster_library(net
  SOURCES address.cpp peer_state.cpp dtls.cpp command_filter.cpp guest.cpp handshake.cpp tick_history.cpp pacer.cpp host.cpp
          host_ticks.cpp messages.cpp name_lookup.cpp reliable_stream.cpp seating.cpp secrets.cpp session.cpp
          udp_link.cpp udp_socket.cpp
  PUBLIC muster::simulation
  PRIVATE fmt::fmt PkgConfig::openssl PkgConfig::sodium PkgConfig::utf8proc Threads::Threads)
