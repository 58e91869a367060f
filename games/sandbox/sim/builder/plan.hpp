// The battle builder's state: what the player has painted, and how the fight over it stands.
#pragma once

#include "sandbox/sim/skirmish/troop_type.hpp"

namespace sandbox {

/// What a cell of a Plan holds: one of these three, or a unit.
enum class PlanCell : std::uint8_t { empty, wall, fence, first_unit };

inline constexpr std::size_t most_builder_types = 100;

constexpr PlanCell unit_cell(std::size_t type, std::uint32_t team) {
  return static_cast<PlanCell>(static_cast<std::size_t>(PlanCell::first_unit) + type * team_count + team);
}

/// For a cell that holds a unit.
constexpr std::uint32_t type_in(PlanCell cell) {
  return (static_cast<std::uint32_t>(cell) - static_cast<std::uint32_t>(PlanCell::first_unit)) / team_count;
}
constexpr std::uint32_t team_in(PlanCell cell) {
  return (static_cast<std::uint32_t>(cell) - static_cast<std::uint32_t>(PlanCell::first_unit)) % team_count;
}

/// A cell is a unit of length each way, and the first is at the origin.
struct Plan {
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<PlanCell> cells = {};

  GridBox bounds() const { return {{}, {width, height}}; }
  PlanCell& at(GridCell cell) { return cells[static_cast<std::size_t>(cell.y) * width + cell.x]; }

  /// Calls `visit(Vec2 at, type, team)` for each unit.
  template <class Visit>
  void each_unit(Visit visit) const {
    auto content = cells.begin();
    bounds().each([&](GridCell cell) {
      if (const PlanCell held = *content++; held >= PlanCell::first_unit)
        visit(Vec2{static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F}, type_in(held),
              team_in(held));
    });
  }

  friend bool operator==(const Plan&, const Plan&) = default;
};
MUSTER_FIELDS(Plan, width, height, cells);

/// Fills a cell. A body that is wider than a cell stands only in every second or third, and the others are
/// cleared.
void paint_cell(Plan& plan, GridCell cell, PlanCell with, std::span<const TroopType> types);

inline constexpr std::array<std::string_view, 5> layout_names{"lines", "pass", "fort", "hordes", "empty"};

/// A ready-made battle, by its place among those names.
Plan ready_made_plan(std::size_t layout, std::span<const TroopType> types);

enum class BattlePhase : std::uint32_t { painting, fighting, won, stalemate };

struct BuiltBattle {
  static constexpr std::size_t most_undone = 12;

  Plan plan;
  std::vector<Plan> undo = {};  ///< From the oldest.
  BattlePhase phase = BattlePhase::painting;
  std::uint32_t winner = team_count;  ///< Neither, unless one army alone is left.
  std::uint64_t began = 0;            ///< Ticks.
  std::uint64_t ended = 0;

  // When there was last a blow or a march, and where the middle of each army then was.
  std::uint64_t last_active = 0;
  std::array<Vec2, team_count> middles = {};

  bool is_over() const { return phase > BattlePhase::fighting; }
};
MUSTER_SINGLETON(BuiltBattle, plan, undo, phase, winner, began, ended, last_active, middles);

/// Exists while a battle is being fought.
struct Fighting {};
MUSTER_SINGLETON(Fighting);

}  // namespace sandbox
