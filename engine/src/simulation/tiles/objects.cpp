#include "simulation/tiles/objects.hpp"

#include <span>

#include <fmt/core.h>

namespace muster::tiles::reading {
namespace {

/// About the memory that it takes, which templates and tiles can multiply far beyond the size of the files.
std::int64_t weight_of(const Object& object) {
  constexpr std::int64_t entry_bytes = 112;
  std::int64_t bytes = std::ssize(object.name) + std::ssize(object.type);
  for (const auto& [name, value] : object.properties.values)
    bytes += entry_bytes + std::ssize(name) + std::ssize(value);
  return bytes;
}

void inherit(Object& object, const Tile& tile) {
  if (object.type.empty()) object.type = tile.type;
  object.properties.values.insert(tile.properties.values.begin(), tile.properties.values.end());
  if (object.box.high.x == 0) object.box.high.x = tile.texels.size().x;
  if (object.box.high.y == 0) object.box.high.y = tile.texels.size().y;
}

}  // namespace

void Objects::read_layer(Element group, const TileNumbering& numbering, Layer& layer) {
  std::vector<Object>& all = map_->objects;
  layer.first_object = all.size();
  group.each("object", [&](Element element) {
    element.spend(objects_, 1);
    Object object = read(element, numbering, 0);
    if (object.tile) inherit(object, map_->tiles[object.tile.index()]);
    element.spend(sources_->bytes, weight_of(object));
    all.push_back(std::move(object));
  });
  layer.object_count = all.size() - layer.first_object;
  if (group.choice("draworder", {"topdown", "index"}) == 0) {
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
  object.box.high = max(element.pair("width", "height", object.box.high), {});
  object.degrees = element.number("rotation", object.degrees);
  object.opacity = clamp(element.number("opacity", object.opacity), 0, 1);
  object.visible = element.flag("visible", object.visible);
  if (element.has("gid")) {
    object.tile =
        numbering.translate({static_cast<std::uint32_t>(element.whole("gid", 0, UINT32_MAX))}, element);
  }
  Properties own = element.properties();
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
      object.box = {low, low + size};
    }
  }
}

}  // namespace muster::tiles::reading
