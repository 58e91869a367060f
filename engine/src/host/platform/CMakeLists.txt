muster_library(platform
  SOURCES events.cpp speaker.cpp window.cpp $<$<BOOL:${EMSCRIPTEN}>:page.cpp>
  PUBLIC muster::audio muster::core muster::draw muster::input
  PRIVATE muster::os fmt::fmt PkgConfig::sdl)
