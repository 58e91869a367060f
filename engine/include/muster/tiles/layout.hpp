// Where a map's cells lie, for each of Tiled's orientations, and the tiles of one layer.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "muster/core/function_ref.hpp"
#include "muster/core/hash.hpp"
#include "muster/core/math.hpp"

namespace muster::tiles {

/// A column and a row. Either can be negative in an infinite map.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// From `low` up to, but not including, `high`.
struct CellRange {
  Cell low;
  Cell high;

  constexpr int columns() const { return high.x - low.x; }
  constexpr int rows() const { return high.y - low.y; }
  constexpr bool empty() const { return columns() <= 0 || rows() <= 0; }
  constexpr bool contains(Cell cell) const {
    return cell.x >= low.x && cell.x < high.x && cell.y >= low.y && cell.y < high.y;
  }
};

/// The smallest range that holds both.
constexpr CellRange joined(CellRange a, CellRange b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
          {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

/// Tiled's kinds of grid.
enum class Orientation { orthogonal, isometric, staggered, hexagonal, oblique };

/// Where a map's cells lie. Positions are in the world's pixels, with y downward.
struct Layout {
  Orientation orientation = Orientation::orthogonal;
  int tile_width = 1;
  int tile_height = 1;
  int hex_side = 0;
  bool stagger_columns = false;  ///< every other column is shifted, rather than every other row
  bool stagger_even = false;
  bool draw_leftward = false;  ///< only for orthogonal and oblique maps, as is the next
  bool draw_upward = false;
  int rows = 0;  ///< as the map declares them, which places an isometric grid
  Vec2 origin;   ///< where Tiled's (0, 0) is

  Cell skew =
      {};  ///< in an oblique map: the pixels by which each row is shifted along x, and each column along y

  /// As the map declares it. A staggered or hexagonal cell may be a pixel less.
  Vec2 tile_size() const { return {static_cast<float>(tile_width), static_cast<float>(tile_height)}; }

  /// The size of the rectangle around a cell.
  Vec2 cell_size() const;

  /// The rectangle around a cell. In an oblique map, the upright one that shares its lower left corner.
  Box box_of(Cell cell) const;

  /// How far along each axis a cell's four corners are cut off, to make a diamond or a hexagon of its box.
  Vec2 corner_cut() const;

  /// The rectangle that Tiled gives these cells.
  Box extent_of(CellRange cells) const;

  /// Converts an object's coordinates in the file to the world's. In an isometric map they run along the
  /// grid.
  Vec2 object_point(Vec2 stored) const;

  /// The same for the difference between two points.
  Vec2 object_step(Vec2 stored) const;

  /// Visits, in the order of drawing, the cells of `among` whose boxes touch `area`, and perhaps their
  /// neighbours.
  void for_each_cell(Box area, CellRange among, FunctionRef<void(Cell)> visit) const;
};

/// A reference to one of a map's tiles, with its flips. The four highest bits are as in Tiled's files.
struct TileRef {
  static constexpr std::uint32_t flags = 0xf0000000;

  std::uint32_t bits = 0;

  /// The index into `Map::tiles`. It is 0, and the reference is false, for no tile.
  constexpr std::uint32_t index() const { return bits & ~flags; }
  constexpr explicit operator bool() const { return index() != 0; }

  /// Whether it is flipped left to right, and top to bottom.
  constexpr bool mirrored() const { return (bits & 0x80000000) != 0; }
  constexpr bool upside_down() const { return (bits & 0x40000000) != 0; }

  /// Whether its axes are swapped, before the other two flips. Not in hexagonal maps.
  constexpr bool transposed() const { return (bits & 0x20000000) != 0; }

  /// In a hexagonal map: its clockwise rotation, in steps of 60 degrees.
  constexpr int sixths_of_a_turn() const {
    return (transposed() ? 1 : 0) + ((bits & 0x10000000) != 0 ? 2 : 0);
  }
};

/// The tiles of one layer, in four bytes a cell: a full rectangle or, in an infinite map, only the blocks of
/// 16 by 16 cells that hold a tile.
class Grid {
 public:
  static constexpr int block_side = 16;
  static constexpr int block_cells = block_side * block_side;

  Grid() = default;

  /// A full rectangle, row by row.
  Grid(CellRange range, std::vector<TileRef> cells);

  /// For an infinite grid: sets a row of tiles from `cell` on, which must end within that cell's block. Empty
  /// tiles change nothing. Returns whether it added a block.
  bool set(Cell cell, std::span<const TileRef> row);

  /// The most tiles that `set` takes at this cell.
  static constexpr int room_in_block(Cell cell) { return block_side - (cell.x & (block_side - 1)); }

  /// The tile in a cell. There is none outside the range.
  TileRef at(Cell cell) const;

  /// The cells that may hold tiles.
  CellRange range() const { return range_; }

  /// Adds its tiles to a hash.
  void hash(Hasher& hasher) const;

 private:
  CellRange range_;
  std::vector<TileRef> cells_;
  std::map<Cell, std::array<TileRef, block_cells>> blocks_;  // by their first cells
};

}  // namespace muster::tiles
