muster_library(net
  SOURCES address.cpp attendee.cpp enet_link.cpp gate.cpp guest.cpp handshake.cpp history.cpp host.cpp
          host_ticks.cpp messages.cpp seating.cpp session.cpp
  PUBLIC muster::playback
  PRIVATE fmt::fmt PkgConfig::enet PkgConfig::sodium PkgConfig::utf8proc)
