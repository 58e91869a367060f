// The state of a match, apart from its units.
#pragma once

#include "forest/sim/rules.hpp"

namespace forest {

inline constexpr std::uint32_t most_players = 16;

enum class Bot { none, easy, normal, hard };
inline constexpr std::array<std::string_view, 4> bot_names{"none", "easy", "normal", "hard"};

struct Cell {
  std::int32_t column = 0;
  std::int32_t row = 0;

  friend bool operator==(Cell, Cell) = default;
};

struct Grid {
  std::int32_t columns = 6;
  std::int32_t rows = 4;
  float cell_size = 2;

  std::size_t cells() const { return static_cast<std::size_t>(columns) * rows; }
  float width() const { return static_cast<float>(columns) * cell_size; }
  bool has(Cell cell) const {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
  }
  std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.column) * rows + cell.row; }
  Cell cell_at(std::size_t index) const {
    return {static_cast<std::int32_t>(index) / rows, static_cast<std::int32_t>(index) % rows};
  }

  /// On a map with two ways, the one that the column takes.
  std::uint32_t way_of(std::int32_t column) const { return column < columns / 2 ? 0 : 1; }

  /// The column's distance from the lane's centre line.
  float track_of(std::int32_t column) const {
    return static_cast<float>(2 * column - (columns - 1)) / 2 * cell_size;
  }
};
MUSTER_FIELDS(Grid, columns, rows, cell_size);

inline constexpr std::uint32_t empty_cell = UINT32_MAX;

/// What a player had before a step that they can still take back.
struct UndoStep {
  std::int64_t paid = 0;  ///< Below 0 for a sale.
  std::vector<std::uint32_t> cells;
  std::vector<std::uint32_t> squads;
  std::vector<std::uint32_t> levels;
};
MUSTER_FIELDS(UndoStep, paid, cells, squads, levels);

inline constexpr std::size_t most_undo_steps = 64;

struct Player {
  std::uint32_t team = 0;
  std::int64_t gold = 0;
  std::vector<std::uint32_t> cells;   ///< Each a unit type, or `empty_cell`.
  std::vector<std::uint32_t> squads;  ///< In each cell.
  std::vector<std::uint32_t> levels;  ///< Of each upgrade.
  std::uint32_t blasts = 0;
  Bot bot = Bot::none;
  std::uint32_t waves_shopped = 0;  ///< A bot has finished buying for this many.
  std::vector<UndoStep> undo = {};  ///< Since the last wave left, from the oldest.
};
MUSTER_FIELDS(Player, team, gold, cells, squads, levels, blasts, bot, waves_shopped, undo);

/// What the squads in a cell cost, and those on a whole grid.
inline std::int64_t worth_of(const Rules& rules, const Player& player, std::size_t cell) {
  if (player.cells[cell] == empty_cell) return 0;
  return std::int64_t{rules.units[player.cells[cell]].basic.cost} * player.squads[cell];
}

inline std::int64_t worth_of(const Rules& rules, const Player& player) {
  std::int64_t worth = 0;
  for (std::size_t cell = 0; cell < player.cells.size(); ++cell) worth += worth_of(rules, player, cell);
  return worth;
}

/// The first two are team numbers.
enum class Side : std::uint32_t { team_0, team_1, neither };

struct Match {
  std::vector<Player> players;
  Grid grid;
  std::array<Entity, team_count> bases;
  std::uint32_t waves = 0;
  std::int32_t wave_ticks = 0;
  std::int32_t ticks_to_wave = 0;
  Side middle = Side::neither;  ///< Who holds it.
  bool over = false;
  Side winner = Side::neither;
  std::uint32_t reloads = 0;

  std::int32_t seconds_to_wave() const { return (ticks_to_wave + ticks_per_second - 1) / ticks_per_second; }
};
MUSTER_SINGLETON(Match, players, grid, bases, waves, wave_ticks, ticks_to_wave, middle, over, winner,
                 reloads);

/// Exists while the bases can be destroyed and neither has been.
struct Contested {};
MUSTER_SINGLETON(Contested);

/// The match so far, for its chart.
struct Chronicle {
  static constexpr std::uint64_t ticks_apart = std::uint64_t{5} * ticks_per_second;

  std::vector<std::array<float, team_count>> base_health;
  std::vector<std::array<float, team_count>> grid_worth;
};
MUSTER_SINGLETON(Chronicle, base_health, grid_worth);

/// 1 for the team that marches toward +z, and -1 for the other.
constexpr float forward_of(std::uint32_t team) { return team == 0 ? 1 : -1; }

/// How far a point lies past the middle of the field, for this team.
inline float past_middle(const World& world, std::uint32_t team, Vec2 at) {
  return (at.y - world.singleton<Field>().area.centre().y) * forward_of(team);
}

}  // namespace forest
