muster_library(audio
  SOURCES sound.cpp synthesiser.cpp
  PUBLIC muster::core)
