muster_library(gltf
  SOURCES accessor.cpp document.cpp gltf.cpp paint.cpp prepare.cpp
  PUBLIC muster::draw
  PRIVATE fmt::fmt meshoptimizer::meshoptimizer PkgConfig::stb PkgConfig::tinygltf)
