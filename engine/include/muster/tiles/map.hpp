// A Tiled map, whichever format it came from, and squares that move among its walls. A map never
// changes once it is read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "muster/core/color.hpp"
#include "muster/core/text.hpp"
#include "muster/tiles/layout.hpp"

namespace muster::tiles {

/// Tiled's custom properties, each as text, with the defaults of the owner's class. A member of a class is
/// called `name.member`, and the items of a list `name.0`, `name.1` and so on.
struct Properties {
  std::map<std::string, std::string, std::less<>> values;

  /// Empty if there is no such property.
  std::string_view text(std::string_view name) const;

  /// Whether it is true, or 1.
  bool flag(std::string_view name) const;

  /// Empty unless it is a finite number.
  std::optional<float> number(std::string_view name) const;
};

/// An image file's bytes. They are not decoded, since only drawing needs the pixels.
struct ImageFile {
  std::string name;  ///< for messages
  std::string bytes;
  int width = 0;
  int height = 0;
  std::optional<Color> transparent;
};

/// One frame of an animated tile. `tile` is an index into `Map::tiles`.
struct AnimationFrame {
  std::uint32_t tile = 0;
  std::uint32_t milliseconds = 0;
};

/// What a tileset says of itself. Its tiles are in `Map::tiles`.
struct Tileset {
  std::string name;
  std::string type;  ///< what Tiled calls its class
  Properties properties;
};

/// One tile of a tileset.
struct Tile {
  std::uint32_t image = 0;    ///< into `Map::images`
  std::uint32_t tileset = 0;  ///< into `Map::tilesets`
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

/// An object of an object layer. Its template's values, and its tile's class and properties, are filled in.
struct Object {
  enum class Shape : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, point, text };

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

  Shape shape = Shape::rectangle;
  bool solid = false;
  std::string text;  ///< of a text object

  /// Its corners in the world, turned and projected as Tiled shows it. A curve is a row of short sides.
  std::vector<Vec2> outline;
  Box bounds;  ///< around `outline`
};

/// Whether the point is inside the object's outline. A polyline has no inside.
bool contains(const Object& object, Vec2 point);

/// Whether the object's shape and the box have a point in common.
bool touches(const Object& object, Box box);

/// A layer's settings, combined with those of the groups around it.
struct LayerStyle {
  bool visible = true;
  bool solid = false;  ///< whether every tile and object in it blocks movement
  float opacity = 1;
  Color tint = Color::hex(0xffffff);
  Vec2 offset;
  Vec2 parallax{1, 1};
  BlendMode blend = BlendMode::normal;
};

/// A layer of tiles, of objects, or of one image.
struct Layer {
  enum class Kind { tiles, objects, image };

  Kind kind = Kind::tiles;
  std::string name;
  std::string type;  ///< what Tiled calls its class
  LayerStyle style;
  Properties properties;

  Grid grid;
  bool has_solid = false;
  float overhang = 0;  ///< no tile's picture reaches further than this out of its cell

  std::size_t first_object = 0;  ///< into `Map::objects`
  std::size_t object_count = 0;
  bool top_down = false;  ///< its objects are drawn by their y, and not in the file's order

  std::optional<std::uint32_t> image;
  bool repeat_x = false;
  bool repeat_y = false;
};

/// The solid objects of a map, as a tree of boxes.
class WallTree {
 public:
  WallTree() = default;
  explicit WallTree(std::span<const Object> objects);

  /// Visits the index of each solid object whose bounds touch the area, in the same order on any machine.
  void each_near(Box area, FunctionRef<void(std::uint32_t)> visit) const;

 private:
  struct Node {
    Box bounds;  // of its object, and of those below it
    Box own;
    std::uint32_t object = 0;
  };

  static void arrange(std::span<Node> nodes);
  static void search(std::span<const Node> nodes, Box area, FunctionRef<void(std::uint32_t)> visit);

  std::vector<Node> nodes_;  // the middle one of a range is its root
};

/// A whole map, with its tilesets and their images. `read_map` makes one.
struct Map {
  Layout layout;
  Vec2 size;  ///< of the world, whose top left corner is (0, 0) also in an infinite map
  Vec2 parallax_origin;
  std::optional<Color> background;
  std::string type;  ///< what Tiled calls its class
  Properties properties;
  std::vector<ImageFile> images;
  std::vector<Tileset> tilesets;
  std::vector<Tile> tiles{1};   ///< of all its tilesets; the first stands for no tile
  std::vector<Layer> layers;    ///< from the bottom up, with groups flattened
  std::vector<Object> objects;  ///< layer by layer; in a `top_down` one, by the y that the file gives
  WallTree walls;

  std::vector<std::filesystem::path> files;  ///< all that it was read from
  std::vector<std::string> warnings;         ///< what was skipped, for the map's author to read
  std::uint64_t hash = 0;                    ///< `content_hash`, as it was read
};

/// A hash of what the map holds. Its format, its encoding and its files' names do not count.
std::uint64_t content_hash(const Map& map);

/// A world of this size with nothing in it.
Map blank_map(Vec2 size, int tile_side);

/// An axis-aligned square. `at` is its top left corner, and its side may be 0.
struct Square {
  Vec2 at;
  float side = 0;
};

/// The positions of its corner that keep a square inside the world. On an axis where it does not fit, only 0.
Box room_for(const Map& map, float side);

/// Whether it overlaps no solid cell or object. Touching one does not count.
bool is_free(const Map& map, Square square);

/// Moves the square by a step of any length, and returns its new corner. It slides along what is solid and
/// the edge of the world, and turns into a gap that it only just fits. What it starts in does not block it.
Vec2 slide(const Map& map, Square square, Vec2 step);

/// The nearest position inside the world at which the square is free, if there is one. Beside a slanted
/// side or an object it is accurate to a cell.
std::optional<Vec2> nearest_free(const Map& map, Square square);

}  // namespace muster::tiles
