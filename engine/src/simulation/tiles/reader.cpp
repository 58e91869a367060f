#include "muster/tiles/reader.hpp"

#include <fmt/core.h>

#include "simulation/tiles/objects.hpp"

namespace muster::tiles {
namespace {

using reading::Element;

constexpr int farthest_cell = limits::world_side;

Layout read_layout(Element map) {
  Layout layout;
  layout.orientation = static_cast<Orientation>(
      map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}));
  layout.tile_width = map.integer("tilewidth", 1, limits::image_side);
  layout.tile_height = map.integer("tileheight", 1, limits::image_side);
  layout.hex_side = map.integer("hexsidelength", 0, limits::image_side, 0);
  if (layout.orientation == Orientation::oblique) {
    layout.skew = {map.integer("skewx", -limits::image_side, limits::image_side, 0),
                   map.integer("skewy", -limits::image_side, limits::image_side, 0)};
    if (layout.skew.x * layout.skew.y == layout.tile_width * layout.tile_height)
      map.fail("its skew flattens the cells to lines", "change skewx or skewy");
  }
  layout.stagger_columns = map.choice("staggeraxis", {"y", "x"}) == 1;
  layout.stagger_even = map.choice("staggerindex", {"odd", "even"}) == 1;
  const std::size_t order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
  layout.draw_upward = order % 2 == 1;
  layout.draw_leftward = order >= 2;
  return layout;
}

bool names_collision(std::string_view name) {
  return same_word(trimmed(name), "collision") || same_word(trimmed(name), "collisions");
}

LayerStyle read_style(Element layer, const Properties& properties, const LayerStyle& group) {
  const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
  constexpr float fastest = 1000;
  // Tiled ignores a tint without its hash sign.
  const Color tint =
      layer.text("tintcolor").starts_with('#') ? *layer.color("tintcolor") : Color::hex(0xffffff);
  const Vec2 parallax = layer.pair("parallaxx", "parallaxy", {1, 1});
  // Image layers from before Tiled 0.15 have a position in place of an offset.
  const Vec2 position = layer.name() == "imagelayer" ? layer.pair("x", "y") : Vec2{};
  const LayerStyle style{
      .visible = group.visible && layer.flag("visible", true),
      .solid = reading::marks_solid(properties)
                   .value_or(group.solid || names_collision(layer.text("name")) ||
                             names_collision(layer.text("class"))),
      .opacity = group.opacity * clamp(layer.number("opacity", 1), 0, 1),
      .tint = {times(group.tint.r, tint.r), times(group.tint.g, tint.g), times(group.tint.b, tint.b),
               times(group.tint.a, tint.a)},
      .offset = group.offset + layer.pair("offsetx", "offsety", position),
      .parallax = clamp({group.parallax.x * parallax.x, group.parallax.y * parallax.y}, Box{}.grown(fastest)),
      .blend = static_cast<BlendMode>(layer.choice(
          "mode", {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
                   "color-burn", "hard-light", "soft-light", "difference", "exclusion"}))};
  if (!Box{}.grown(limits::world_side).contains(style.offset)) {
    layer.fail("its offset is too large", fmt::format("the limit is {} pixels", limits::world_side));
  }
  return style;
}

/// Enough for a tile that is flipped or turned in any way, and for each frame of its animation.
float overhang_of(const Tile& tile, const Map& map) {
  const Vec2 cell = map.layout.cell_size();
  const Vec2 size = tile.fills_cell ? map.layout.tile_size() : tile.texels.size();
  const auto of_one = [&](const Tile& shown) {
    const Vec2 own = shown.texels.size();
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

  Map read(const std::filesystem::path& path, std::span<const std::filesystem::path> projects) {
    const std::unique_ptr<reading::Document> document = sources_.open(path, "map", nullptr);
    const Element root = document->root();
    for (const std::filesystem::path& project : projects) sources_.read_project(project);
    map_.layout = read_layout(root);
    infinite_ = root.flag("infinite", false);
    declared_.high = {root.integer("width", infinite_ ? 0 : 1, farthest_cell),
                      root.integer("height", infinite_ ? 0 : 1, farthest_cell)};
    map_.layout.rows = declared_.rows();
    map_.background = root.color("backgroundcolor");
    map_.type = root.text("class");
    map_.properties = sources_.classes.properties(root, "map");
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
    if (infinite_ || map_.layout.orientation == Orientation::oblique)
      map_.layout.origin = Vec2{} - extent.low;
    map_.size = extent.size();
  }

  void read_layers(Element parent, const LayerStyle& group, int depth) {
    if (depth > limits::nesting)
      parent.fail("is nested too deeply", fmt::format("groups can be {} deep", limits::nesting));
    parent.each("", [&](Element element) {
      const std::string_view kind = element.name();
      if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group") return;
      Layer layer;
      layer.name = element.text("name");
      layer.type = element.text("class");
      layer.properties = sources_.classes.properties(element, "layer");
      layer.style = read_style(element, layer.properties, group);
      if (kind == "group") return read_layers(element, layer.style, depth + 1);
      element.spend(layers_, 1);
      if (kind == "layer") {
        read_tiles(element, layer);
      } else if (kind == "objectgroup") {
        layer.kind = Layer::Kind::objects;
        objects_.read_layer(element, numbering_, layer);
      } else {
        read_image(element, layer);
      }
      map_.layers.push_back(std::move(layer));
    });
  }

  void read_image(Element element, Layer& layer) {
    layer.kind = Layer::Kind::image;
    layer.repeat_x = element.flag("repeatx", false);
    layer.repeat_y = element.flag("repeaty", false);
    try {
      layer.image = sources_.image(element.child("image"));
    } catch (const reading::UnusableFile& error) {
      if (layer.style.visible) throw;
      sources_.warn([&] { return fmt::format("skipped, since it is hidden: {}", error.what()); });
    }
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
      std::vector<TileRef> cells = reading::decode_cells(data, holder, static_cast<std::size_t>(count));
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

  void translate(Element holder, std::vector<TileRef>& cells, Layer& layer) {
    TileRef stored;
    TileRef tile;
    for (TileRef& cell : cells) {
      if (cell.bits != stored.bits) {
        stored = cell;
        tile = numbering_.translate(stored, holder, sources_);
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

Map read_map(const std::filesystem::path& path, const FileSource& source,
             std::span<const std::filesystem::path> projects) {
  return MapReader(source).read(path, projects);
}

}  // namespace muster::tiles
