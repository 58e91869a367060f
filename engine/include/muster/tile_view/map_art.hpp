// Drawing a map: the part in view as sprites, or all of it as a minimap.
#pragma once

#include <functional>

#include "muster/draw/sprite_2d.hpp"
#include "muster/tiles/map.hpp"

namespace muster::tiles {

/// Options for `MapArt::draw`.
struct MapLook {
  double seconds = 0;  ///< for animated tiles
  bool parallax = true;

  /// Which tile objects to draw. Without it, all are.
  std::function<bool(const Object&)> shows = {};

  /// The game's own sprites. They are sorted into the first layer whose `actors` property is true, or else
  /// drawn over all layers. Set their `depth` to the world's y of their feet; that of a tile or an object is
  /// its lower edge.
  std::span<const Sprite2D> actors = {};
};

/// Draws a map as sprites, placed as Tiled places them. Make one for a map, and keep it.
class MapArt {
 public:
  /// Decodes the map's images. Throws InputError.
  explicit MapArt(std::shared_ptr<const Map> map);

  /// The map that it draws.
  const Map& map() const { return *map_; }

  /// One of `Map::images`, decoded.
  const Picture& picture(std::uint32_t image) const { return pictures_.at(image); }

  /// Appends sprites, which refer to this object's pictures. Only the cells in view cost anything.
  void draw(const Camera2D& camera, const MapLook& look, std::vector<Sprite2D>& sprites) const;

  /// The tile, or the frame that its animation shows at that time.
  const Tile& frame_of(TileRef tile, double seconds) const;

  /// A sprite of the tile `shown`, flipped as `flips` says. The caller sets its position.
  Sprite2D sprite_of(const Tile& shown, TileRef flips) const;

 private:
  class LayerDrawer;

  std::shared_ptr<const Map> map_;
  std::vector<Picture> pictures_;
  std::vector<std::uint32_t> object_order_;  // as they are drawn
};

/// A small picture of the whole map, for a minimap. Each pixel blends the average colours of the tiles at its
/// centre. Image layers are included, and objects and blended layers are not. The cost depends on `size`, and
/// not on the map's.
Image overview(const MapArt& art, PixelSize size, Color background);

}  // namespace muster::tiles
