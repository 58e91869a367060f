// Siege: its settings, its rules as data, and its state. Team 0 defends the keep, and team 1 is the horde.
#pragma once

#include "muster/navigation/nav_grid.hpp"
#include "muster/scene/settings.hpp"

#include "battle/sim/components.hpp"

namespace sandbox {

using namespace battle;

inline constexpr std::uint32_t defenders = 0;
inline constexpr std::uint32_t horde = 1;
inline constexpr std::uint32_t most_defenders = 4;

enum class SiegeLevel : std::uint32_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> siege_level_names{"easy", "normal", "hard"};

MUSTER_SETTINGS(SiegeSettings, "siege",
                (bool, on, false, Flag{},
                 "Whether the game is Siege. Its preset sets this, and the unit types that it needs."),
                (SiegeLevel, level, SiegeLevel::normal,
                 Choice{{siege_level_names.begin(), siege_level_names.end()}},
                 "The horde's size and strength, and the defenders' income."),
                (std::uint32_t, players, 1, Whole{1, most_defenders},
                 "Seats in a network game. All share the fort, the troops and the gold."),
                (bool, computer, true, Flag{}, "Whether the computer defends until a person takes a seat."));

/// The unit types that a siege needs, in the order of their ids.
enum class SiegeUnit : std::uint32_t { swordsman, archer, swarmer, runner, brute };
inline constexpr std::array<std::string_view, 5> siege_unit_ids{"swordsman", "archer", "swarmer", "runner",
                                                                "brute"};
inline constexpr std::uint32_t squad_size = 10;

enum class BuildingKind : std::uint32_t { wall, tower, catapult, keep };

struct BuildingType {
  std::string_view id;
  std::int32_t side;
  std::int32_t cost;
  float health;
  float sight = 0;
  float range = 0;  ///< One that has any shoots.
  float splash = 0;
  float damage = 0;
  std::int32_t cooldown = 0;  ///< This and the next are in ticks.
  std::int32_t flight = 0;
};

inline constexpr std::array building_types{
    BuildingType{"wall", 1, 2, 300},
    BuildingType{"tower", 2, 60, 900, 40, 22, 0.8F, 40, 24, 9},
    BuildingType{"catapult", 3, 160, 600, 56, 48, 3.4F, 20, 228, 75},
    BuildingType{"keep", 8, 0, 20'000, 130, 24, 1.2F, 40, 18, 9},
};

constexpr const BuildingType& type_of(BuildingKind kind) {
  return building_types[static_cast<std::size_t>(kind)];
}

inline constexpr std::int32_t siege_map_side = 512;
inline constexpr GridCell keep_cell{siege_map_side / 2, siege_map_side / 2};
inline constexpr Vec2 keep_point{keep_cell.x, keep_cell.y};
inline constexpr GridBox building_ground = GridBox{keep_cell, keep_cell}.grown(56);

/// All who fight look for a target this often. More often would add much to a tick, and nothing to the eye.
inline constexpr std::int32_t ticks_between_looks = 3;

inline constexpr std::uint32_t wave_count = 10;

/// The horde that is left then flees, so no siege lasts longer.
inline constexpr std::uint64_t dawn_tick = to_ticks(19 * 60);

struct Building {
  BuildingKind kind = BuildingKind::wall;
  GridCell corner = {};

  constexpr GridBox cells() const {
    return {corner, {corner.x + type_of(kind).side, corner.y + type_of(kind).side}};
  }
};
MUSTER_COMPONENT(Building, kind, corner);

/// A bolt or a stone in the air.
struct Shot {
  Vec2 from;
  Vec2 to;
  BuildingKind by = BuildingKind::tower;
  std::uint32_t fired_at = 0;  ///< The low bits of a tick.

  constexpr std::uint32_t ticks_flown(std::uint64_t tick) const {
    return static_cast<std::uint32_t>(tick) - fired_at;
  }
};
MUSTER_COMPONENT(Shot, from, to, by, fired_at);

struct ShotLanded {
  Vec2 at;
  BuildingKind by = BuildingKind::tower;
};
MUSTER_EVENT(ShotLanded, at, by);

struct BuildingFell {
  Building building;
};
MUSTER_EVENT(BuildingFell, building);

/// Which building stands on each cell of `building_ground`.
struct Fort {
  std::vector<Entity> plots = std::vector<Entity>(building_ground.count());
  Entity keep = {};

  static constexpr std::size_t plot_of(GridCell cell) {
    return static_cast<std::size_t>(cell.y - building_ground.low.y) * building_ground.columns() + cell.x -
           building_ground.low.x;
  }
  Entity at(GridCell cell) const { return building_ground.contains(cell) ? plots[plot_of(cell)] : Entity{}; }
};
MUSTER_SINGLETON(Fort, plots, keep);

struct Siege {
  static constexpr std::uint32_t nobody = team_count;

  SiegeLevel level = SiegeLevel::normal;
  std::uint32_t players = 1;
  std::array<std::uint32_t, siege_unit_ids.size()> unit_types = {};  ///< Their places in the Roster.
  std::array<std::uint32_t, 2> squad_costs = {};

  std::int64_t gold = 0;
  std::uint32_t waves = 0;  ///< That have begun.
  std::int32_t ticks_to_wave = 0;
  std::uint32_t yet_to_enter = 0;  ///< Of the latest wave.
  std::uint32_t entered = 0;       ///< Of all waves.
  std::uint32_t attacking = 0;
  std::uint32_t winner = nobody;

  bool is_over() const { return winner != nobody; }
  std::uint32_t slain() const { return entered - std::min(entered, attacking); }
};
MUSTER_SINGLETON(Siege, level, players, unit_types, squad_costs, gold, waves, ticks_to_wave, yet_to_enter,
                 entered, attacking, winner);

}  // namespace sandbox
