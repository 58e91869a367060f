muster_library(gltf
  SOURCES accessor.cpp document.cpp draco.cpp gltf.cpp json.cpp levels.cpp materials.cpp nodes.cpp primitive.cpp
          skeleton.cpp
  PUBLIC muster::draw
  PRIVATE fmt::fmt meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::draco)
