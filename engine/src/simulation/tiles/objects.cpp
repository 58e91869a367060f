#include "simulation/tiles/objects.hpp"

#include <span>

#include <fmt/core.h>

#include "muster/core/elementary.hpp"

namespace muster::tiles::reading {
namespace {

/// About the memory that it takes, which templates and tiles can multiply far beyond the size of the files.
std::int64_t weight_of(const Object& object) {
  std::int64_t bytes = std::ssize(object.name) + std::ssize(object.type) + std::ssize(object.text) +
                       std::ssize(object.outline) * std::int64_t{sizeof(Vec2)};
  for (const auto& [name, value] : object.properties.values)
    bytes += property_bytes + std::ssize(name) + std::ssize(value);
  return bytes;
}

void inherit(Object& object, const Tile& tile) {
  if (object.type.empty()) object.type = tile.type;
  object.properties.values.insert(tile.properties.values.begin(), tile.properties.values.end());
  if (object.box.high.x == 0) object.box.high.x = tile.texels.size().x;
  if (object.box.high.y == 0) object.box.high.y = tile.texels.size().y;
}

std::vector<Vec2> read_points(Element line) {
  std::vector<Vec2> points;
  line.each("point", [&](Element point) { points.push_back(point.pair("x", "y")); });
  for (std::string_view rest = trimmed(line.text("points")); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find_first_of(white_space));
    const std::size_t comma = pair.find(',');
    const std::optional<double> x = parse_number(pair.substr(0, comma));
    const std::optional<double> y = parse_number(pair.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y || std::max(std::abs(*x), std::abs(*y)) > largest_number)
      line.fail(quoted_excerpt(pair) + " is not a point", save_again);
    points.push_back({static_cast<float>(*x), static_cast<float>(*y)});
    rest = trimmed(rest.substr(pair.size()));
  }
  return points;
}

void read_shape(Element element, Object& object) {
  constexpr std::array names{"", "ellipse", "capsule", "polygon", "polyline", "point", "text"};
  for (std::size_t shape = 1; shape < names.size(); ++shape) {
    const Element part = element.child(names.at(shape));
    if (!part && element.text(names.at(shape)) != "true") continue;
    object.shape = static_cast<Object::Shape>(shape);
    object.outline = read_points(part);
    object.text = part.has("text") ? part.text("text") : part.content();
  }
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radii) {
  constexpr int steps = 8;
  std::vector<Vec2> points;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 centre{corner % 3 == 0 ? size.x - radii.x : radii.x, corner < 2 ? size.y - radii.y : radii.y};
    for (int step = 0; step <= steps; ++step) {
      const float angle = static_cast<float>(corner * steps + step) * pi / (2 * steps);
      points.push_back(centre + Vec2{radii.x * cos(angle), radii.y * sin(angle)});
    }
  }
  return points;
}

/// From the object's position, in the file's coordinates.
std::vector<Vec2> local_outline(Object& object) {
  const Vec2 size = object.box.size();
  const float radius = min(size.x, size.y) / 2;
  if (!object.tile) {
    if (!object.outline.empty()) return std::move(object.outline);
    if (object.shape == Object::Shape::ellipse) return rounded_box(size, size / 2);
    if (object.shape == Object::Shape::capsule) return rounded_box(size, {radius, radius});
    if (object.shape != Object::Shape::rectangle && object.shape != Object::Shape::text) return {Vec2{}};
  }
  return {{}, {size.x, 0}, size, {0, size.y}};
}

/// Exact for whole quarters, so that a turned wall still lines up with the grid.
Vec2 direction_at(float degrees) {
  constexpr std::array<Vec2, 4> quarters{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const float turn = std::fmod(degrees, 360.F);
  if (std::fmod(turn, 90.F) == 0) return quarters.at(static_cast<int>(turn / 90 + 4) % 4);
  return {cos(turn * pi / 180), sin(turn * pi / 180)};
}

}  // namespace

void Objects::read_layer(Element group, const TileNumbering& numbering, Layer& layer) {
  std::vector<Object>& all = map_->objects;
  layer.first_object = all.size();
  group.each("object", [&](Element element) {
    element.spend(objects_, 1);
    Object object = read(element, numbering, 0);
    // A chest or a creature may share its tile with a wall, so one with a class is solid only by its own
    // word.
    Properties decisive = object.properties;
    if (object.tile) inherit(object, map_->tiles[object.tile.index()]);
    for (Properties* properties : {&decisive, &object.properties})
      sources_->classes.add_defaults(element, object.type, "object", *properties);
    object.solid =
        marks_solid(object.type.empty() ? object.properties : decisive).value_or(layer.style.solid) &&
        object.shape != Object::Shape::point && object.shape != Object::Shape::text &&
        (!object.outline.empty() || object.box.size() != Vec2{});
    layer.has_solid = layer.has_solid || object.solid;
    if (object.shape == Object::Shape::text && object.visible && layer.style.visible)
      sources_->warn([&] { return group.place() + ": its text objects are not drawn"; });
    element.spend(sources_->bytes, weight_of(object));
    all.push_back(std::move(object));
  });
  layer.object_count = all.size() - layer.first_object;
  layer.top_down = group.choice("draworder", {"topdown", "index"}) == 0;
  if (layer.top_down) {
    std::ranges::stable_sort(std::span(all).subspan(layer.first_object), {},
                             [](const Object& object) { return object.at.y; });
  }
}

Object Objects::read(Element element, const TileNumbering& numbering, int depth) {
  Object object = element.text("template").empty() ? Object{} : template_of(element, depth);
  object.id = static_cast<std::uint32_t>(element.whole("id", 0, UINT32_MAX, 0));
  if (!element.text("name").empty()) object.name = element.text("name");
  if (!element.type().empty()) object.type = element.type();
  object.at = element.pair("x", "y");
  if (const Vec2 size = max(element.pair("width", "height", object.box.high), {}); size != Vec2{})
    object.box.high = size;
  read_shape(element, object);
  object.degrees = element.number("rotation", object.degrees);
  object.opacity = clamp(element.number("opacity", object.opacity), 0, 1);
  object.visible = element.flag("visible", object.visible);
  if (const TileRef stored{static_cast<std::uint32_t>(element.whole("gid", 0, UINT32_MAX, 0))}) {
    object.tile = numbering.translate(stored, element, *sources_);
    if (!object.tile) object.shape = Object::Shape::point;
  }
  Properties own = sources_->classes.own_properties(element);
  own.values.merge(object.properties.values);
  object.properties = std::move(own);
  return object;
}

const Object& Objects::template_of(Element instance, int depth) {
  const std::filesystem::path path = instance.path("template");
  const auto [entry, added] = templates_.try_emplace(path);
  if (entry->second) return *entry->second;
  if (!added || depth >= limits::nesting) {
    instance.fail(fmt::format("the template {} is in a cycle of templates, or a chain of over {}",
                              path.string(), limits::nesting),
                  "a template must not be made from itself");
  }
  const std::unique_ptr<Document> document = sources_->open(path, "template", &instance);
  const Element object = document->root().child("object");
  if (!object) document->root().fail("holds no object", save_again);
  entry->second = read(object, tilesets_->read_all(document->root()), depth + 1);
  object.spend(sources_->bytes, weight_of(*entry->second));
  return *entry->second;
}

void Objects::place_all() {
  for (const Layer& layer : map_->layers) {
    for (Object& object : std::span(map_->objects).subspan(layer.first_object, layer.object_count)) {
      const Vec2 size = object.box.size();
      const Vec2 anchor = map_->tiles[object.tile.index()].anchor;
      object.at = map_->layout.object_point(object.at) + layer.style.offset;
      const Vec2 low = object.at - Vec2{size.x * anchor.x, size.y * anchor.y};
      std::vector<Vec2> outline = local_outline(object);
      // Pictures and text stand upright in any projection.
      const bool is_upright = object.tile || object.shape == Object::Shape::text;
      const Vec2 right = direction_at(object.degrees);
      for (Vec2& point : outline) {
        const Vec2 arm = is_upright ? point + (low - object.at) : map_->layout.object_step(point);
        point = object.at + right * arm.x + Vec2{-right.y, right.x} * arm.y;
      }
      object.box = {low, low + size};
      object.bounds = {outline.front(), outline.front()};
      for (const Vec2 point : outline)
        object.bounds = {min(object.bounds.low, point), max(object.bounds.high, point)};
      object.outline = std::move(outline);
    }
  }
  map_->walls = WallTree(map_->objects);
}

}  // namespace muster::tiles::reading
