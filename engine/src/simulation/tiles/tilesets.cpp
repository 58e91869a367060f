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

void describe_tile(Element element, const TileSpan& span, Tile& tile) {
  if (!element.type().empty()) tile.type = element.type();
  tile.properties.values.merge(element.properties().values);
  tile.solid = tile.solid || marks_solid(tile.properties) || element.child("objectgroup").child("object");
  element.child("animation").each("frame", [&](Element frame) {
    const int id = frame.integer("tileid", 0, largest_id);
    if (span.index_of(id) == 0)
      element.fail(fmt::format("its animation shows tile {}, which the tileset lacks", id), save_again);
    tile.animation.push_back(
        {span.index_of(id), static_cast<std::uint32_t>(frame.integer("duration", 0, INT32_MAX))});
  });
}

}  // namespace

bool marks_solid(const Properties& properties) {
  return std::ranges::any_of(properties.values, [&](const auto& property) {
    const std::string& name = property.first;
    return (same_word(name, "solid") || same_word(name, "collides")) && properties.flag(name);
  });
}

std::uint32_t TileSpan::index_of(std::uint32_t id) const {
  if (id < count) return first + id;
  const auto found = by_id.find(id);
  return found == by_id.end() ? 0 : found->second;
}

TileRef TileNumbering::translate(TileRef stored, const Element& user) const {
  if (!stored) return {};
  if (auto found = spans_.upper_bound(stored.index()); found != spans_.begin()) {
    --found;
    if (const std::uint32_t index = found->second->index_of(stored.index() - found->first); index != 0) {
      return {(stored.bits & TileRef::flags) | index};
    }
  }
  user.fail(fmt::format("tile number {} is in no tileset", stored.index()),
            "add the tileset, restore its image's size, or erase the tile in Tiled");
}

TileNumbering Tilesets::read_all(Element owner) {
  TileNumbering numbering;
  owner.each("tileset", [&](Element tileset) {
    const int first_number = tileset.integer("firstgid", 1, largest_id, 1);
    if (tileset.text("source").empty()) return numbering.add(first_number, read(tileset));
    const std::filesystem::path path = tileset.path("source");
    std::shared_ptr<const TileSpan>& span = by_file_[path];
    if (!span) span = read(sources_->open(path, "tileset", &tileset)->root());
    numbering.add(first_number, span);
  });
  return numbering;
}

std::shared_ptr<const TileSpan> Tilesets::read(Element tileset) {
  if (!tileset.text("source").empty()) {
    tileset.fail("refers on to " + quoted_excerpt(tileset.text("source")),
                 "a tileset's file must hold the tileset itself");
  }
  Tile pattern;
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
    const std::optional<std::uint32_t> index = sources_->image(tile.child("image"));
    if (!index) return;
    tile.spend(tiles_, 1);
    const ImageFile& image = map_->images[*index];
    const int x = tile.integer("x", 0, image.width - 1, 0);
    const int y = tile.integer("y", 0, image.height - 1, 0);
    pattern.image = *index;
    pattern.texels = texel_box(x, y, tile.integer("width", 1, image.width - x, image.width - x),
                               tile.integer("height", 1, image.height - y, image.height - y));
    span.by_id[tile.integer("id", 0, largest_id)] = static_cast<std::uint32_t>(map_->tiles.size());
    map_->tiles.push_back(pattern);
  });
}

}  // namespace muster::tiles::reading
