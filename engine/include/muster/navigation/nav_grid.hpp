// The ground that crowds walk on: a grid of costs and walls, which a game may change at any time.
#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include "muster/ecs/singleton.hpp"
#include "muster/tiles/map.hpp"

namespace muster {

/// A column and a row of a NavGrid.
struct GridCell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr auto operator<=>(GridCell, GridCell) = default;
};
MUSTER_FIELDS(GridCell, x, y);

/// The cells from `low` up to, but not including, `high`.
struct GridBox {
  GridCell low;
  GridCell high;

  static constexpr GridBox of(GridCell cell) { return {cell, {cell.x + 1, cell.y + 1}}; }

  constexpr std::int32_t columns() const { return high.x - low.x; }
  constexpr std::int32_t rows() const { return high.y - low.y; }
  constexpr bool empty() const { return low.x >= high.x || low.y >= high.y; }
  constexpr std::size_t count() const { return empty() ? 0 : static_cast<std::size_t>(columns()) * rows(); }
  constexpr bool contains(GridCell cell) const {
    return cell.x >= low.x && cell.x < high.x && cell.y >= low.y && cell.y < high.y;
  }
  constexpr bool contains(GridBox box) const {
    return box.low.x >= low.x && box.high.x <= high.x && box.low.y >= low.y && box.high.y <= high.y;
  }
  constexpr GridBox grown(std::int32_t margin) const {
    return {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
  }

  /// Calls `visit(GridCell)` for each, row by row.
  template <class Visit>
  constexpr void each(Visit visit) const {
    for (std::int32_t y = low.y; y < high.y; ++y) {
      for (std::int32_t x = low.x; x < high.x; ++x) visit(GridCell{x, y});
    }
  }

  friend constexpr auto operator<=>(GridBox, GridBox) = default;
  friend constexpr GridBox overlap(GridBox a, GridBox b) {
    return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
            {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
  }
  friend constexpr GridBox enclosing(GridBox a, GridBox b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
  }
};
MUSTER_FIELDS(GridBox, low, high);

/// What a cell of a NavGrid is: `wall`, or what `open_ground` or `barrier` gives.
enum class NavCell : std::uint8_t { wall = 0 };

inline constexpr int highest_nav_cost = 127;

/// Ground that counts as `cost` cells of walking, from 1 to 127. It sways the choice of a way, not the speed.
constexpr NavCell open_ground(int cost = 1) {
  return static_cast<NavCell>(std::clamp(cost, 1, highest_nav_cost));
}

/// A low wall: it stops bodies, but not sight. Agents that breach plan through it at `cost`, from 3 to 127.
constexpr NavCell barrier(int cost) {
  return static_cast<NavCell>(128 + std::clamp(cost, 3, highest_nav_cost));
}

/// Whether bodies can stand there.
constexpr bool is_open(NavCell cell) { return cell != NavCell::wall && static_cast<int>(cell) < 128; }

/// That of open ground or a barrier, and 0 for a wall.
constexpr int cost_of(NavCell cell) { return static_cast<int>(cell) % 128; }

/// The singleton that `navigate` reads. It is state, so saves and replays carry it. Outside it is wall.
struct NavGrid {
  static constexpr std::int32_t longest_side = 4096;

  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<NavCell> cells = {};  ///< Row by row.
  Vec2 origin = {};                 ///< The low corner of the first cell, in the world.
  float cell_size = 1;

  /// All open ground. Throws Misuse unless each side is from 1 to `longest_side`.
  static NavGrid open(std::int32_t width, std::int32_t height);

  /// From rows of text: `.`, `G` and `S` are open, and all else is wall. Throws Misuse if they differ in
  /// length.
  static NavGrid from_rows(std::initializer_list<std::string_view> rows);

  GridBox bounds() const { return {{}, {width, height}}; }
  Box area() const { return box_of(bounds()); }

  NavCell at(GridCell cell) const {
    const std::size_t index = static_cast<std::size_t>(cell.y) * width + cell.x;
    return bounds().contains(cell) && index < cells.size() ? cells[index] : NavCell::wall;
  }

  /// Cells outside the grid are left out.
  void fill(GridBox box, NavCell cell);

  /// The cell that a point of the world is in. For a point outside, it is one just outside.
  GridCell cell_at(Vec2 point) const {
    const Vec2 inside =
        clamp((point - origin) / cell_size + Vec2{1, 1}, {{}, {longest_side + 1, longest_side + 1}});
    return {static_cast<std::int32_t>(inside.x) - 1, static_cast<std::int32_t>(inside.y) - 1};
  }

  Box box_of(GridBox box) const {
    const auto corner = [this](GridCell cell) {
      return origin + Vec2{static_cast<float>(cell.x), static_cast<float>(cell.y)} * cell_size;
    };
    return {corner(box.low), corner(box.high)};
  }

  Vec2 centre_of(GridCell cell) const { return box_of(GridBox::of(cell)).centre(); }

  /// Whether no wall hides one point from the other. Two walls that touch at a corner leave no gap.
  bool in_sight(Vec2 from, Vec2 to) const;

  /// Whether there is no barrier between them either.
  bool is_clear(Vec2 from, Vec2 to) const;

  /// Whether its numbers fit together, for Scene::check. `navigate` throws Misuse for one that is not.
  bool is_sound() const;

  friend bool operator==(const NavGrid&, const NavGrid&) = default;
};
MUSTER_SINGLETON(NavGrid, width, height, cells, origin, cell_size);

/// A cell for each column and row of a Tiled map, with walls for its solid tiles and objects. If the map is
/// orthogonal and its tiles square, the grid lies on them in the map's pixels. Throws InputError, naming
/// `place`, for a map that is empty or too large.
NavGrid nav_grid_of(const tiles::Map& map, std::string_view place = "the map");

/// Reads a Moving AI `.map`, or else a Tiled map, as cells of size 1 from the origin. Throws InputError.
NavGrid read_nav_grid(const std::filesystem::path& path);

}  // namespace muster
