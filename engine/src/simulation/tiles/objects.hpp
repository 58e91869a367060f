// Reading objects and their templates.
#pragma once

#include "simulation/tiles/tilesets.hpp"

namespace muster::tiles::reading {

class Objects {
 public:
  Objects(SourceFiles& sources, Tilesets& tilesets, Map& map)
      : sources_(&sources), tilesets_(&tilesets), map_(&map) {}

  /// Adds a layer's objects to the map, still in the file's coordinates.
  void read_layer(Element group, const TileNumbering& numbering, Layer& layer);

  /// Moves them all into the world, once the map's origin is known.
  void place_all();

 private:
  Object read(Element element, const TileNumbering& numbering, int depth);
  const Object& template_of(Element instance, int depth);

  SourceFiles* sources_;
  Tilesets* tilesets_;
  Map* map_;
  Quota objects_{limits::objects, "objects"};
  std::map<std::filesystem::path, std::optional<Object>> templates_;  // empty while it is being read
};

}  // namespace muster::tiles::reading
