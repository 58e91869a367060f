muster_library(persist
  SOURCES capture.cpp difference.cpp encoding.cpp rebuild.cpp recording.cpp recording_writer.cpp records.cpp
          saved_world.cpp snapshot.cpp
  PUBLIC muster::ecs
  PRIVATE fmt::fmt PkgConfig::zstd)
