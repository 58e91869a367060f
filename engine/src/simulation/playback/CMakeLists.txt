muster_library(playback
  SOURCES determinism.cpp recorder.cpp replay.cpp save.cpp timeline.cpp
  PUBLIC muster::scene
  PRIVATE fmt::fmt)
