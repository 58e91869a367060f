muster_library(tiles
  SOURCES classes.cpp collision.cpp disk.cpp document.cpp grid.cpp json_document.cpp layer_data.cpp layout.cpp map.cpp
          map_asset.cpp objects.cpp reader.cpp shapes.cpp sources.cpp tilesets.cpp
  PUBLIC muster::core
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::stb PkgConfig::zstd ZLIB::ZLIB)
