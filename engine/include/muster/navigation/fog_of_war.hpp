// What each team sees, and has seen, of the NavGrid.
#pragma once

#include "muster/navigation/nav_grid.hpp"
#include "muster/spatial/spatial_order.hpp"

namespace muster {

/// An entity that lifts the fog for its team. Walls hide what is behind them, and barriers do not.
struct FogRevealer {
  static constexpr std::uint32_t teams = 8;
  static constexpr float furthest_in_cells = 256;

  float sight = 0;
  std::uint32_t team = 0;  ///< Below 8.
};
MUSTER_COMPONENT(FogRevealer, sight, team);

namespace detail {

struct FogEye {
  GridCell cell;
  std::uint16_t sight = 0;  // in cells
  std::uint16_t team = 0;
};
MUSTER_FIELDS(FogEye, cell, sight, team);

void update_fog(World& world, PlaceField revealers, std::uint64_t tick);

}  // namespace detail

/// `update_fog_of_war` makes this singleton, and alone changes it. A scene's check must allow it.
struct FogOfWar {
  GridBox bounds;
  std::vector<std::uint8_t> visible;   ///< For each cell of the grid, a bit for each team.
  std::vector<std::uint8_t> explored;  ///< The same, for all that was ever visible.

  // The look that is under way.
  std::vector<std::uint8_t> looked_at;
  std::vector<detail::FogEye> eyes;
  std::uint64_t eyes_done = 0;

  bool is_visible(std::uint32_t team, GridCell cell) const { return has(visible, team, cell); }
  bool is_explored(std::uint32_t team, GridCell cell) const { return has(explored, team, cell); }

 private:
  bool has(const std::vector<std::uint8_t>& cells, std::uint32_t team, GridCell cell) const {
    const std::size_t index = static_cast<std::size_t>(cell.y) * bounds.high.x + cell.x;
    return bounds.contains(cell) && index < cells.size() && team < FogRevealer::teams &&
           (cells[index] >> team & 1U) != 0;
  }
};
MUSTER_SINGLETON(FogOfWar, bounds, visible, explored, looked_at, eyes, eyes_done);

/// A system that keeps the FogOfWar. It needs a NavGrid, and `Field` is as for `navigate`:
///
///     schedule.add<update_fog_of_war<&Position::at>>("fog");
///
/// A look starts in every tenth tick, unless the last goes on. It takes some 30,000 cells a tick.
template <auto Field>
void update_fog_of_war(World& world, Tick tick) {
  detail::update_fog(world, detail::place_field<Field, FogRevealer>(Field), tick);
}

}  // namespace muster
