#include "muster/tiles/reader.hpp"

#include <fmt/core.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

#include "simulation/tiles/objects.hpp"

namespace muster::tiles {
namespace {

using reading::Element;

constexpr int farthest_cell = limits::world_side;

Layout read_layout(Element map) {
  Layout layout;
  layout.orientation = static_cast<Orientation>(
      map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}));
  layout.tile_width = map.integer("tilewidth", 1, limits::image_side);
  layout.tile_height = map.integer("tileheight", 1, limits::image_side);
  layout.hex_side = map.integer("hexsidelength", 0, limits::image_side, 0);
  layout.stagger_columns = map.choice("staggeraxis", {"y", "x"}) == 1;
  layout.stagger_even = map.choice("staggerindex", {"odd", "even"}) == 1;
  const std::size_t order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
  layout.draw_upward = order % 2 == 1;
  layout.draw_leftward = order >= 2;
  return layout;
}

LayerStyle read_style(Element layer, const LayerStyle& group) {
  const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
  constexpr float fastest = 1000;
  // Tiled ignores a tint without its hash sign.
  const Color tint =
      layer.text("tintcolor").starts_with('#') ? *layer.color("tintcolor") : Color::hex(0xffffff);
  const Vec2 parallax = layer.pair("parallaxx", "parallaxy", {1, 1});
  // Image layers from before Tiled 0.15 have a position in place of an offset.
  const Vec2 position = layer.name() == "imagelayer" ? layer.pair("x", "y") : Vec2{};
  const LayerStyle style{.visible = group.visible && layer.flag("visible", true),
                         .solid = group.solid || same_word(layer.text("name"), "collision") ||
                                  reading::marks_solid(layer.properties()),
                         .opacity = group.opacity * clamp(layer.number("opacity", 1), 0, 1),
                         .tint = {times(group.tint.r, tint.r), times(group.tint.g, tint.g),
                                  times(group.tint.b, tint.b), times(group.tint.a, tint.a)},
                         .offset = group.offset + layer.pair("offsetx", "offsety", position),
                         .parallax = clamp({group.parallax.x * parallax.x, group.parallax.y * parallax.y},
                                           Box{}.grown(fastest))};
  if (!Box{}.grown(limits::world_side).contains(style.offset)) {
    layer.fail("its offset is too large", fmt::format("the limit is {} pixels", limits::world_side));
  }
  return style;
}

/// Enough for a tile that is flipped or turned in any way, and for each frame of its animation.
float overhang_of(const Tile& tile, const Map& map) {
  const Vec2 cell = map.layout.cell_size();
  const auto of_one = [&](const Tile& shown) {
    const Vec2 own = shown.texels.size();
    const Vec2 size = shown.fills_cell ? cell : own;
    const float side = max(size.x, size.y) * (map.layout.orientation == Orientation::hexagonal ? 2.F : 1.F);
    return max(side - min(cell.x, cell.y), 0) +
           max(std::abs(shown.offset.x) * size.x / own.x, std::abs(shown.offset.y) * size.y / own.y);
  };
  float most = of_one(tile);
  for (const AnimationFrame& frame : tile.animation) most = max(most, of_one(map.tiles[frame.tile]));
  return most;
}

class MapReader {
 public:
  explicit MapReader(const FileSource& source) : sources_(source, map_) {}

  Map read(const std::filesystem::path& path) {
    const std::unique_ptr<reading::Document> document = sources_.open(path, "map", nullptr);
    const Element root = document->root();
    map_.layout = read_layout(root);
    infinite_ = root.flag("infinite", false);
    declared_.high = {root.integer("width", infinite_ ? 0 : 1, farthest_cell),
                      root.integer("height", infinite_ ? 0 : 1, farthest_cell)};
    map_.layout.rows = declared_.rows();
    map_.background = root.color("backgroundcolor");
    map_.properties = root.properties();
    if (!infinite_) measure(root, declared_);

    numbering_ = tilesets_.read_all(root);
    for (const Tile& tile : map_.tiles)
      overhangs_.push_back(overhangs_.empty() ? 0 : overhang_of(tile, map_));
    read_layers(root, {}, 0);

    if (infinite_) measure(root, used_.empty() ? CellRange{{0, 0}, {1, 1}} : used_);
    map_.parallax_origin = map_.layout.origin + root.pair("parallaxoriginx", "parallaxoriginy");
    objects_.place_all();
    map_.hash = content_hash(map_);
    return std::move(map_);
  }

 private:
  void measure(Element root, CellRange cells) {
    const Box extent = map_.layout.extent_of(cells);
    const Box allowed = Box{}.grown(limits::world_side);
    if (!allowed.contains(extent.size()) || !allowed.contains(extent.low) || !allowed.contains(extent.high)) {
      root.fail(
          fmt::format("is too large, at {}x{} tiles from ({}, {})", cells.columns(), cells.rows(),
                      cells.low.x, cells.low.y),
          fmt::format("it must fit in {} pixels a side, and lie as near to its origin", limits::world_side));
    }
    if (infinite_) map_.layout.origin = Vec2{} - extent.low;
    map_.size = extent.size();
  }

  void read_layers(Element parent, const LayerStyle& group, int depth) {
    if (depth > limits::nesting)
      parent.fail("is nested too deeply", fmt::format("groups can be {} deep", limits::nesting));
    parent.each("", [&](Element element) {
      const std::string_view kind = element.name();
      if (kind == "group") return read_layers(element, read_style(element, group), depth + 1);
      if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer") return;
      element.spend(layers_, 1);
      Layer layer;
      layer.name = element.text("name");
      layer.style = read_style(element, group);
      layer.properties = element.properties();
      if (kind == "layer") {
        read_tiles(element, layer);
      } else if (kind == "objectgroup") {
        layer.kind = Layer::Kind::objects;
        objects_.read_layer(element, numbering_, layer);
      } else {
        layer.kind = Layer::Kind::image;
        layer.image = sources_.image(element.child("image"));
        layer.repeat_x = element.flag("repeatx", false);
        layer.repeat_y = element.flag("repeaty", false);
      }
      map_.layers.push_back(std::move(layer));
    });
  }

  void read_tiles(Element element, Layer& layer) {
    const Element data = element.child("data");
    const auto read_part = [&](Element holder, Element sized) {
      const Cell low{sized.integer("x", -farthest_cell, farthest_cell, 0),
                     sized.integer("y", -farthest_cell, farthest_cell, 0)};
      const CellRange range{low,
                            {low.x + sized.integer("width", 0, farthest_cell, declared_.columns()),
                             low.y + sized.integer("height", 0, farthest_cell, declared_.rows())}};
      const std::int64_t count = std::int64_t{range.columns()} * range.rows();
      sized.spend(cells_, count);
      std::vector<TileRef> cells = reading::decode_cells(data, holder, count);
      if (cells.empty()) return;
      translate(holder, cells, layer);
      if (infinite_ || holder.name() == "chunk") return scatter(holder, range, cells, layer.grid);
      layer.grid = Grid(range, std::move(cells));
    };
    if (data.child("chunk")) {
      data.each("chunk", [&](Element chunk) { read_part(chunk, chunk); });
    } else if (!data.content().empty() || data.child("tile")) {
      read_part(data, element);
    }
    used_ = joined(used_, layer.grid.range());
  }

  void translate(Element holder, std::vector<TileRef>& cells, Layer& layer) const {
    TileRef stored;
    TileRef tile;
    for (TileRef& cell : cells) {
      if (cell.bits != stored.bits) {
        stored = cell;
        tile = numbering_.translate(stored, holder);
        layer.overhang = max(layer.overhang, overhangs_[tile.index()]);
        layer.has_solid = layer.has_solid || (tile && (layer.style.solid || map_.tiles[tile.index()].solid));
      }
      cell = tile;
    }
  }

  void scatter(Element holder, CellRange range, std::span<const TileRef> cells, Grid& grid) {
    for (int y = range.low.y; y < range.high.y; ++y) {
      for (int x = range.low.x; x < range.high.x;) {
        const int count = std::min(Grid::room_in_block({x, y}), range.high.x - x);
        if (grid.set({x, y}, cells.first(count))) holder.spend(block_cells_, Grid::block_cells);
        cells = cells.subspan(count);
        x += count;
      }
    }
  }

  Map map_;
  reading::SourceFiles sources_;
  reading::Tilesets tilesets_{sources_, map_};
  reading::Objects objects_{sources_, tilesets_, map_};
  reading::TileNumbering numbering_;
  reading::Quota layers_{limits::layers, "layers"};
  reading::Quota cells_{limits::cells, "cells"};
  reading::Quota block_cells_{limits::cells, "cells"};
  std::vector<float> overhangs_;  // of each tile
  bool infinite_ = false;
  CellRange declared_;
  CellRange used_;
};

}  // namespace

Map read_map(const std::filesystem::path& path) { return read_map(path, files_on_disk(path)); }

FileSource files_on_disk(const std::filesystem::path& path) {
  return [path](const std::filesystem::path& file) {
    // Only the map itself may be a pipe or a device. Reading one that a map names could block for ever.
    std::error_code unknown;
    if (file != path && is_other(status(file, unknown))) {
      throw InputError(file.string(), "is not an ordinary file", "name one that is");
    }
    return read_file(file, limits::file_bytes);
  };
}

Map read_map(const std::filesystem::path& path, const FileSource& source) {
  return MapReader(source).read(path);
}

}  // namespace muster::tiles
