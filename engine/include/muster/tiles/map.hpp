// A Tiled map, whichever format it came from. It does not change once it is read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "muster/core/text.hpp"
#include "muster/draw/color.hpp"
#include "muster/tiles/layout.hpp"

namespace muster::tiles {

/// Custom properties, each as text. Classes and lists have none.
struct Properties {
  std::map<std::string, std::string, std::less<>> values;

  /// Empty if there is no such property.
  std::string_view text(std::string_view name) const;

  /// Whether it is true, or 1.
  bool flag(std::string_view name) const;

  /// Empty unless it is a finite number.
  std::optional<float> number(std::string_view name) const;
};

/// Still encoded, since only drawing needs its pixels.
struct ImageFile {
  std::string name;  ///< for messages
  std::string bytes;
  int width = 0;
  int height = 0;
  std::optional<Color> transparent;
};

struct AnimationFrame {
  std::uint32_t tile = 0;
  std::uint32_t milliseconds = 0;
};

struct Tile {
  std::uint32_t image = 0;  ///< into `Map::images`
  Box texels;
  Vec2 offset;                ///< of its picture, from where it would be
  Vec2 anchor;                ///< the point of a tile object that its position names, from (0, 0) to (1, 1)
  bool fills_cell = false;    ///< it is drawn at the size of a cell, rather than its own
  bool keeps_aspect = false;  ///< when drawn at another size
  bool solid = false;
  std::string type;  ///< what Tiled calls its class
  Properties properties;
  std::vector<AnimationFrame> animation;
};

/// With its template's values, and its tile's class and properties, filled in.
struct Object {
  std::uint32_t id = 0;
  std::string name;
  std::string type;
  Vec2 at;            ///< in the world, with its layer's offset
  Box box;            ///< before it is turned
  float degrees = 0;  ///< clockwise, about `at`
  float opacity = 1;
  bool visible = true;
  TileRef tile;
  Properties properties;
};

/// What a layer shares with the groups around it, whose values it includes.
struct LayerStyle {
  bool visible = true;
  bool solid = false;  ///< every tile in it is
  float opacity = 1;
  Color tint = Color::hex(0xffffff);
  Vec2 offset;
  Vec2 parallax{1, 1};
};

struct Layer {
  enum class Kind { tiles, objects, image };

  Kind kind = Kind::tiles;
  std::string name;
  LayerStyle style;
  Properties properties;

  Grid grid;
  bool has_solid = false;
  float overhang = 0;  ///< no tile's picture reaches further than this out of its cell

  std::size_t first_object = 0;  ///< into `Map::objects`
  std::size_t object_count = 0;

  std::optional<std::uint32_t> image;
  bool repeat_x = false;
  bool repeat_y = false;
};

struct Map {
  Layout layout;
  Vec2 size;  ///< of the world, whose top left corner is (0, 0) also in an infinite map
  Vec2 parallax_origin;
  std::optional<Color> background;
  Properties properties;
  std::vector<ImageFile> images;
  std::vector<Tile> tiles{1};   ///< of all its tilesets; the first stands for no tile
  std::vector<Layer> layers;    ///< from the bottom up, with groups dissolved
  std::vector<Object> objects;  ///< in the order of drawing

  std::vector<std::filesystem::path> files;  ///< all that it was read from
  std::uint64_t hash = 0;                    ///< `content_hash`, as it was read
};

/// Covers what the map holds, but not its format, its encoding or its files' names.
std::uint64_t content_hash(const Map& map);

/// A world of this size with nothing in it.
Map blank_map(Vec2 size, int tile_side);

}  // namespace muster::tiles
