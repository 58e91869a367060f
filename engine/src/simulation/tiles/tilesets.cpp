#include "simulation/tiles/tilesets.hpp"

#include <fmt/core.h>

namespace muster::tiles::reading {
namespace {

constexpr int largest_id = ~TileRef::flags;

Box texel_box(int x, int y, int width, int height) {
  return {{static_cast<float>(x), static_cast<float>(y)},
          {static_cast<float>(x + width), static_cast<float>(y + height)}};
}

Vec2 object_anchor(Element tileset, Orientation orientation) {
  const std::size_t chosen =
      tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                         "right", "bottomleft", "bottom", "bottomright"});
  if (chosen == 0) return {orientation == Orientation::isometric ? 0.5F : 0, 1};
  const std::size_t column = (chosen - 1) % 3;
  const std::size_t row = (chosen - 1) / 3;
  return Vec2{static_cast<float>(column), static_cast<float>(row)} / 2;
}

}  // namespace

std::uint32_t TileSpan::index_of(std::uint32_t id) const {
  if (id < count) return first + id;
  const auto found = by_id.find(id);
  return found == by_id.end() ? 0 : found->second;
}

TileRef TileNumbering::translate(TileRef stored, const Element& user, SourceFiles& sources) const {
  if (!stored) return {};
  if (auto found = spans_.upper_bound(stored.index()); found != spans_.begin()) {
    const auto& [first, span] = *--found;
    if (const std::uint32_t index = span->index_of(stored.index() - first); index != 0)
      return {(stored.bits & TileRef::flags) | index};
    for (const std::uint32_t id : {stored.index() - first, TileSpan::all_tiles}) {
      if (span->unusable.contains(id)) std::rethrow_exception(span->unusable.at(id));
    }
  }
  sources.warn([&] {
    return fmt::format("{}: skipped tile number {}, which is in no tileset", user.place(), stored.index());
  });
  return {};
}

TileNumbering Tilesets::read_all(Element owner) {
  TileNumbering numbering;
  owner.each("tileset", [&](Element tileset) {
    const int first_number = tileset.integer("firstgid", 1, largest_id, 1);
    if (tileset.text("source").empty()) return numbering.add(first_number, read_or_skip(tileset));
    std::shared_ptr<const TileSpan>& span = by_file_[tileset.path("source")];
    if (!span) span = read_or_skip(tileset);
    numbering.add(first_number, span);
  });
  return numbering;
}

std::shared_ptr<const TileSpan> Tilesets::read_or_skip(Element tileset) {
  try {
    if (tileset.text("source").empty()) return read(tileset);
    return read(sources_->open(tileset.path("source"), "tileset", &tileset)->root());
  } catch (const UnusableFile& error) {
    auto span = std::make_shared<TileSpan>();
    skip(error, TileSpan::all_tiles, *span);
    return span;
  }
}

void Tilesets::skip(const UnusableFile& error, std::uint32_t id, TileSpan& span) {
  span.unusable[id] = std::make_exception_ptr(error);
  sources_->warn([&] { return fmt::format("skipped, since nothing uses it: {}", error.what()); });
}

void Tilesets::describe_tile(Element element, const TileSpan& span, Tile& tile) {
  const Classes& classes = sources_->classes;
  if (!element.type().empty()) tile.type = element.type();
  // Before Tiled 1.1, the layer of a tile's collision shapes could have properties too.
  for (const Element owner : {element, element.child("objectgroup")})
    tile.properties.values.merge(classes.own_properties(owner).values);
  classes.add_defaults(element, tile.type, "tile", tile.properties);
  tile.solid = tile.solid || marks_solid(tile.properties).value_or(false) ||
               element.child("objectgroup").child("object");
  element.child("animation").each("frame", [&](Element frame) {
    const int id = frame.integer("tileid", -largest_id, largest_id);
    if (const std::uint32_t shown = span.index_of(id); shown != 0)
      return tile.animation.push_back(
          {shown, static_cast<std::uint32_t>(frame.integer("duration", 0, INT32_MAX, 0))});
    sources_->warn([&] {
      return fmt::format("{}: skipped a frame of its animation, since the tileset has no picture of tile {}",
                         element.place(), id);
    });
  });
}

std::shared_ptr<const TileSpan> Tilesets::read(Element tileset) {
  if (!tileset.text("source").empty()) {
    tileset.fail("refers on to " + quoted_excerpt(tileset.text("source")),
                 "a tileset's file must hold the tileset itself");
  }
  Tile pattern;
  pattern.tileset = static_cast<std::uint32_t>(map_->tilesets.size());
  map_->tilesets.push_back({std::string(tileset.text("name")), std::string(tileset.text("class")),
                            sources_->classes.properties(tileset, "tileset")});
  pattern.offset = tileset.child("tileoffset").pair("x", "y");
  pattern.anchor = object_anchor(tileset, map_->layout.orientation);
  pattern.fills_cell = tileset.choice("tilerendersize", {"tile", "grid"}) == 1;
  pattern.keeps_aspect = tileset.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;

  auto span = std::make_shared<TileSpan>();
  if (const std::optional<std::uint32_t> sheet = sources_->image(tileset.child("image"))) {
    pattern.image = *sheet;
    cut_sheet(tileset, std::move(pattern), *span);
  } else {
    collect_images(tileset, std::move(pattern), *span);
  }
  // Tiled keeps what it knew of tiles that a smaller image no longer has.
  tileset.each("tile", [&](Element tile) {
    const std::uint32_t index = span->index_of(tile.integer("id", 0, largest_id));
    if (index != 0) describe_tile(tile, *span, map_->tiles[index]);
  });
  return span;
}

// As in Tiled, the image decides how many tiles there are, whatever the file declares, and the margins at the
// right and the bottom may be missing.
void Tilesets::cut_sheet(Element tileset, Tile pattern, TileSpan& span) {
  const int width = tileset.integer("tilewidth", 1, limits::image_side);
  const int height = tileset.integer("tileheight", 1, limits::image_side);
  const int margin = tileset.integer("margin", 0, limits::image_side, 0);
  const int spacing = tileset.integer("spacing", 0, limits::image_side, 0);
  const ImageFile& image = map_->images[pattern.image];
  const int columns = std::max(image.width - margin + spacing, 0) / (width + spacing);
  const int rows = std::max(image.height - margin + spacing, 0) / (height + spacing);
  tileset.spend(tiles_, std::int64_t{columns} * rows);

  span.first = static_cast<std::uint32_t>(map_->tiles.size());
  span.count = columns * rows;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      pattern.texels =
          texel_box(margin + column * (width + spacing), margin + row * (height + spacing), width, height);
      map_->tiles.push_back(pattern);
    }
  }
}

void Tilesets::collect_images(Element tileset, Tile pattern, TileSpan& span) {
  tileset.each("tile", [&](Element tile) {
    const int id = tile.integer("id", 0, largest_id);
    std::optional<std::uint32_t> index;
    try {
      index = sources_->image(tile.child("image"));
    } catch (const UnusableFile& error) {
      skip(error, id, span);
    }
    if (!index) return;
    tile.spend(tiles_, 1);
    // The image may have shrunk since the rectangle was chosen.
    const ImageFile& image = map_->images[*index];
    const auto side = [&](const char* name, int whole) {
      const int given = tile.integer(name, 0, limits::image_side, 0);
      return given > 0 ? given : whole;
    };
    pattern.image = *index;
    pattern.texels = overlap(
        texel_box(side("x", 0), side("y", 0), side("width", image.width), side("height", image.height)),
        texel_box(0, 0, image.width, image.height));
    if (min(pattern.texels.size().x, pattern.texels.size().y) < 1) return;
    span.by_id[id] = static_cast<std::uint32_t>(map_->tiles.size());
    map_->tiles.push_back(pattern);
  });
}

}  // namespace muster::tiles::reading
