#include "muster/tiles/map.hpp"

#include "simulation/tiles/document.hpp"

namespace muster::tiles {
namespace {

class MapHasher {
 public:
  template <class... Part>
  void add(const Part&... parts) {
    (add_one(parts), ...);
  }

  std::uint64_t digest() const { return hasher_.digest(); }

 private:
  template <class T>
  void add_one(const T& value) {
    hasher_.add(value);
  }

  template <class T>
  void add_one(const std::vector<T>& list) {
    add(std::uint64_t{list.size()});
    for (const T& element : list) add(element);
  }

  template <class T>
  void add_one(const std::optional<T>& value) {
    add(value.has_value(), value.value_or(T{}));
  }

  void add_one(const Properties& properties) {
    add(std::uint64_t{properties.values.size()});
    for (const auto& [name, value] : properties.values) add(name, value);
  }

  void add_one(Vec2 point) { add(point.x + 0.F, point.y + 0.F); }
  void add_one(Box box) { add(box.low, box.high); }
  void add_one(Color color) { add(color.r, color.g, color.b, color.a); }
  void add_one(const ImageFile& image) { add(image.bytes, image.transparent); }
  void add_one(AnimationFrame frame) { add(frame.tile, frame.milliseconds); }

  void add_one(const Tile& tile) {
    add(tile.image, tile.texels, tile.offset, tile.anchor, tile.fills_cell, tile.keeps_aspect, tile.solid,
        tile.type, tile.properties, tile.animation);
  }

  void add_one(const Object& object) {
    add(object.id, object.name, object.type, object.at, object.box, object.degrees, object.opacity,
        object.visible, object.tile.bits, object.properties);
    if (object.shape != Object::Shape::rectangle) add(object.shape, object.outline, object.text);
    if (object.solid) add(object.solid);
  }

  void add_one(const Layer& layer) {
    const LayerStyle& style = layer.style;
    add(style.visible, style.solid, style.opacity, style.tint, style.offset, style.parallax);
    add(layer.kind, layer.name, layer.properties, std::uint64_t{layer.object_count}, layer.image,
        layer.repeat_x, layer.repeat_y);
    if (style.blend != BlendMode::normal || !layer.type.empty()) add(style.blend, layer.type);
    layer.grid.hash(hasher_);
  }

  Hasher hasher_;
};

}  // namespace

std::string_view Properties::text(std::string_view name) const {
  const auto found = values.find(name);
  return found == values.end() ? std::string_view() : found->second;
}

bool Properties::flag(std::string_view name) const {
  return same_word(text(name), "true") || text(name) == "1";
}

std::optional<float> Properties::number(std::string_view name) const {
  const std::optional<double> value = reading::parse_number(text(name));
  if (!value || std::abs(*value) > double{std::numeric_limits<float>::max()}) return std::nullopt;
  return static_cast<float>(*value);
}

std::uint64_t content_hash(const Map& map) {
  const Layout& layout = map.layout;
  MapHasher hasher;
  hasher.add(layout.orientation, layout.tile_width, layout.tile_height, layout.hex_side,
             layout.stagger_columns, layout.stagger_even, layout.draw_leftward, layout.draw_upward,
             layout.rows, layout.origin);
  hasher.add(map.size, map.parallax_origin, map.background, map.properties, map.images, map.tiles, map.layers,
             map.objects);
  if (layout.skew != Cell{} || !map.type.empty()) hasher.add(layout.skew.x, layout.skew.y, map.type);
  for (const Tileset& tileset : map.tilesets) {
    if (!tileset.type.empty() || !tileset.properties.values.empty())
      hasher.add(tileset.type, tileset.properties);
  }
  return hasher.digest();
}

Map blank_map(Vec2 size, int tile_side) {
  Map map;
  map.layout.tile_width = map.layout.tile_height = tile_side;
  map.size = size;
  map.hash = content_hash(map);
  return map;
}

}  // namespace muster::tiles
