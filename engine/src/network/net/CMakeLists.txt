muster_library(net
  SOURCES address.cpp attendee.cpp dtls.cpp gate.cpp guest.cpp handshake.cpp history.cpp host.cpp
          host_ticks.cpp messages.cpp name_lookup.cpp reliable_stream.cpp seating.cpp secrets.cpp session.cpp
          udp_link.cpp udp_socket.cpp
  PUBLIC muster::simulation
  PRIVATE fmt::fmt PkgConfig::openssl PkgConfig::sodium PkgConfig::utf8proc Threads::Threads)
