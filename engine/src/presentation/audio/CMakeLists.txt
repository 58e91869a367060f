muster_library(audio
  SOURCES decoder.cpp mixer.cpp sound.cpp synthesiser.cpp
  PUBLIC muster::core
  PRIVATE PkgConfig::samplerate PkgConfig::sndfile)
