// Grids from rows of text, Moving AI maps and Tiled maps.
#include <charconv>

#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"
#include "muster/navigation/nav_grid.hpp"
#include "muster/tiles/reader.hpp"

namespace muster {
namespace {

NavCell cell_of_letter(char letter) {
  const char lower = lower_letter(letter);
  return lower == '.' || lower == 'g' || lower == 's' ? open_ground() : NavCell::wall;
}

NavGrid grid_for(std::int64_t width, std::int64_t height, std::string_view place) {
  if (std::min(width, height) < 1 || std::max(width, height) > NavGrid::longest_side) {
    throw InputError(place, fmt::format("is {} by {} cells", width, height),
                     fmt::format("give a map of 1 to {} cells each way", NavGrid::longest_side));
  }
  return NavGrid::open(static_cast<std::int32_t>(width), static_cast<std::int32_t>(height));
}

class MovingAiReader {
 public:
  MovingAiReader(std::string_view text, std::string source)
      : rest_(without_byte_order_mark(text)), source_(std::move(source)) {}

  NavGrid read() {
    if (rest_.find('\0') != std::string_view::npos)
      refuse("has a zero byte, as UTF-16 does", "save it as UTF-8");
    NavGrid grid = read_header();
    for (auto row = grid.cells.begin(); row != grid.cells.end(); row += grid.width) {
      const std::string_view line = next_line();
      if (line.empty())
        refuse(fmt::format("ends before its {} rows", grid.height), "add rows, or correct `height`");
      if (std::ranges::any_of(line, [](char letter) { return letter <= ' ' || letter > '~'; }))
        refuse("has a space, or a letter outside ASCII", "write `.` for open ground and `@` for a wall");
      if (std::ssize(line) != grid.width)
        refuse(fmt::format("has {} cells", line.size()),
               fmt::format("give each row {}, or correct `width`", grid.width));
      std::ranges::transform(line, row, cell_of_letter);
    }
    if (!next_line().empty())
      refuse(fmt::format("is past the map's {} rows", grid.height), "remove it, or correct `height`");
    return grid;
  }

 private:
  NavGrid read_header() {
    constexpr std::string_view remedy =
        "start a Moving AI map with the lines `type octile`, `height N`, `width N` and `map`";
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    for (std::string_view line = next_line(); !same_word(line, "map"); line = next_line()) {
      const std::string_view key = line.substr(0, line.find_first_of(white_space));
      if (same_word(key, "type")) continue;
      const std::string_view value = trimmed(line.substr(key.size()));
      std::int64_t number = 0;
      const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
      const bool is_size = same_word(key, "width") || same_word(key, "height");
      if (!is_size || error != std::errc{} || end != value.data() + value.size())
        refuse("is no line of a header", remedy);
      (same_word(key, "width") ? width : height) = number;
    }
    if (!width || !height) refuse("comes before the width and the height are given", remedy);
    return grid_for(*width, *height, source_);
  }

  /// The next that is not blank, or an empty one at the end.
  std::string_view next_line() {
    while (!rest_.empty()) {
      const std::string_view line(rest_.begin(),
                                  std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }));
      rest_.remove_prefix(line.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
      ++line_;
      if (!trimmed(line).empty()) return trimmed(line);
    }
    return {};
  }

  [[noreturn]] void refuse(std::string_view problem, std::string_view remedy) const {
    throw InputError(line_ == 0 ? source_ : fmt::format("{}:{}", source_, line_), problem, remedy);
  }

  std::string_view rest_;
  std::string source_;
  std::size_t line_ = 0;
};

}  // namespace

NavGrid NavGrid::from_rows(std::initializer_list<std::string_view> rows) {
  const std::size_t columns = rows.size() == 0 ? 0 : rows.begin()->size();
  NavGrid grid = open(static_cast<std::int32_t>(columns), static_cast<std::int32_t>(rows.size()));
  auto next = grid.cells.begin();
  for (const std::string_view row : rows) {
    if (row.size() != columns) misuse({"the rows of a NavGrid must all be as long"});
    next = std::ranges::transform(row, next, cell_of_letter).out;
  }
  return grid;
}

NavGrid nav_grid_of(const tiles::Map& map, std::string_view place) {
  const tiles::Layout& layout = map.layout;
  const bool orthogonal = layout.orientation == tiles::Orientation::orthogonal;
  tiles::CellRange range;
  for (const tiles::Layer& layer : map.layers) range = joined(range, layer.grid.range());
  if (range.empty() && orthogonal)
    range.high = {static_cast<int>(map.size.x) / layout.tile_width,
                  static_cast<int>(map.size.y) / layout.tile_height};

  NavGrid grid = grid_for(range.columns(), range.rows(), place);
  for (const tiles::Layer& layer : map.layers) {
    if (!layer.has_solid) continue;
    grid.bounds().each([&](GridCell cell) {
      const tiles::TileRef tile = layer.grid.at({range.low.x + cell.x, range.low.y + cell.y});
      if (tile && (layer.style.solid || map.tiles[tile.index()].solid))
        grid.cells[cell.y * grid.width + cell.x] = NavCell::wall;
    });
  }
  for (const tiles::Object& wall : map.objects) {
    if (!wall.solid) continue;
    layout.for_each_cell(wall.bounds, range, [&](tiles::Cell cell) {
      // A wall that ends at a cell's edge leaves it open, and a line along an edge closes one side.
      Box inside = layout.box_of(cell).grown(-0.25F);
      if (wall.shape == tiles::Object::Shape::polyline) inside.low = layout.box_of(cell).low;
      if (touches(wall, orthogonal ? inside : Box::around(inside.centre(), inside.size() / 2)))
        grid.cells[(cell.y - range.low.y) * grid.width + cell.x - range.low.x] = NavCell::wall;
    });
  }
  if (orthogonal && layout.tile_width == layout.tile_height) {
    grid.origin = layout.box_of(range.low).low;
    grid.cell_size = static_cast<float>(layout.tile_width);
  }
  return grid;
}

NavGrid read_nav_grid(const std::filesystem::path& path) {
  constexpr std::size_t most_bytes = std::size_t{32} << 20U;
  if (same_word(path.extension().string(), ".map"))
    return MovingAiReader(read_file(path, most_bytes), path.string()).read();
  NavGrid grid = nav_grid_of(tiles::read_map(path), path.string());
  grid.origin = {};
  grid.cell_size = 1;
  return grid;
}

}  // namespace muster
