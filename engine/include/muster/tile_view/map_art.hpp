// Turns the part of a map that is in view into sprites, placed as Tiled places them.
#pragma once

#include <functional>

#include "muster/draw/camera_2d.hpp"
#include "muster/draw/sprite_2d.hpp"
#include "muster/tiles/map.hpp"

namespace muster::tiles {

struct MapLook {
  double seconds = 0;  ///< for animated tiles
  bool parallax = true;

  /// Which tile objects to draw. Without it, all are.
  std::function<bool(const Object&)> shows = {};

  /// Drawn within the first layer whose `actors` property is true, or else over all layers. Their `depth` is
  /// the world's y of their feet; that of a tile or an object is its lower edge.
  std::span<const Sprite2D> actors = {};
};

class MapArt {
 public:
  /// Decodes the map's images. Throws InputError.
  explicit MapArt(std::shared_ptr<const Map> map);

  const Map& map() const { return *map_; }
  const Picture& picture(std::uint32_t image) const { return pictures_.at(image); }

  /// Appends sprites, which refer to this object's pictures. Only the cells in view cost anything.
  void draw(const Camera2D& camera, const MapLook& look, std::vector<Sprite2D>& sprites) const;

  /// The tile, or the frame that its animation shows at that time.
  const Tile& frame_of(TileRef tile, double seconds) const;

  /// `shown`, flipped as `flips` says, with no place yet.
  Sprite2D sprite_of(const Tile& shown, TileRef flips) const;

 private:
  class Pass;

  std::shared_ptr<const Map> map_;
  std::vector<Picture> pictures_;
};

// A whole map in a few pixels, for a minimap.

/// Each pixel mixes the average colours of the tiles at its middle, with image layers but without objects.
/// The cost follows `size`, however large the map is.
Image overview(const MapArt& art, PixelSize size, Color background);

}  // namespace muster::tiles
