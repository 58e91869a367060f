// Shapes, pictures and text that lie over the scene. Positions are in pixels from its top left corner.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "muster/core/math.hpp"
#include "muster/draw/color.hpp"
#include "muster/draw/image.hpp"
#include "muster/draw/text.hpp"

namespace muster {

/// Two-dimensional shapes, pictures and text over the scene. They are drawn in the order of their keys (see
/// `set_order`), and with equal keys in the order that they were added.
class Overlay {
 public:
  struct Rectangle {
    Box box;
    Color color;
    float corner_radius = 0;
  };

  struct Text {
    Vec2 at;
    TextStyle style;
    std::size_t first_byte = 0;
    std::size_t bytes = 0;
  };

  struct Line {
    Vec2 from;
    Vec2 to;
    float width = 0;
    Color color;
  };

  /// A filled circle when `inner_radius` is 0 or less.
  struct Ring {
    Vec2 centre;
    float inner_radius = 0;
    float outer_radius = 0;
    Color color;
  };

  struct Polygon {
    std::size_t first_corner = 0;
    std::size_t corners = 0;
    Color color;
  };

  struct PicturePart {
    Picture picture;
    Box from_texels;
    Box to_pixels;
    Color tint;
  };

  /// One thing that has been added. Only a renderer needs this and the types in it.
  using Item = std::variant<Rectangle, Text, Line, Ring, Polygon, PicturePart>;

  /// Where text is being typed, if anywhere. An input method shows its choices beside it.
  std::optional<Box> caret;

  /// Adds a filled rectangle. Its edges move to the nearest whole pixels.
  void add_rectangle(Box box, Color color, float corner_radius = 0);

  /// Adds a copy of one line of UTF-8. `at` is on the top of the line, at the place that the style aligns.
  void add_text(Vec2 at, std::string_view text, const TextStyle& style = {});

  /// Adds a line. Its ends are round, and reach half the width beyond `from` and `to`.
  void add_line(Vec2 from, Vec2 to, float width, Color color);

  /// Adds a filled circle.
  void add_circle(Vec2 centre, float radius, Color color);

  /// Adds the outline of a circle. `radius` is that of the middle of the band.
  void add_ring(Vec2 centre, float radius, float width, Color color);

  /// Adds a filled convex polygon. It copies the corners, which may run either way round.
  void add_polygon(std::span<const Vec2> convex, Color color);

  /// Adds a part of a picture, unfiltered and multiplied by `tint`. Swapping `low` and `high` of one box on
  /// an axis mirrors it.
  void add_picture(const Picture& picture, Box from_texels, Box to_pixels, Color tint = Color::hex(0xffffff));

  /// Gives a key to what is added from now on. Higher keys lie on top. It is 0 at first, and NaN counts as 0.
  void set_order(float key);

  /// Removes everything, sets the order to 0, and keeps the memory.
  void clear();

  /// As they were added, and the key of each.
  std::span<const Item> items() const { return items_; }
  std::span<const float> keys() const { return keys_; }

  /// The string of a Text item, and the corners of a Polygon item.
  std::string_view characters(const Text& text) const;
  std::span<const Vec2> corners(const Polygon& polygon) const;

 private:
  void add(Item item);

  std::vector<Item> items_;
  std::vector<float> keys_;
  std::string characters_;
  std::vector<Vec2> corners_;
  float key_ = 0;
};

}  // namespace muster
