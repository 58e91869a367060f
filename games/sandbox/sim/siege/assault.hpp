// The horde breaks what is in its way, and spreads round where it is jammed.
#pragma once

#include "muster/navigation/agent.hpp"

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

/// Each hits what is ahead of it, or else feels about for something beside it.
inline void batter(Entity self, Cooldown& cooldown, const NavAgent& agent, Position position, Weapon weapon,
                   Read<Fort> fort, Tick tick, Outbox<Hit> hits) {
  constexpr Box near_fort =
      Box::around(keep_point, Vec2{1, 1} * static_cast<float>(building_ground.columns() + 8));
  if (agent.travel != Travel::breach || cooldown.ticks_left > 0 || !near_fort.contains(position.at)) return;
  const auto building_at = [&](Vec2 way) {
    const Vec2 reached = position.at + way * (agent.radius + 0.3F);
    return fort->at({static_cast<std::int32_t>(reached.x), static_cast<std::int32_t>(reached.y)});
  };
  constexpr std::array<Vec2, 8> around{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  const Entity ahead = building_at(agent.heading);
  const Entity building =
      ahead ? ahead : building_at(around[(tick / ticks_between_looks + self.index) % around.size()]);
  if (!building) return;
  hits.send(building, {weapon.damage});
  cooldown.ticks_left = weapon.cooldown;
}

/// Ground costs more where the horde is thick, and more still where it is jammed, so those behind look for
/// another way in. It changes by a step at a time, or they would all swing to and fro.
inline void weigh_crowding(Query<Position, NavAgent> agents, Write<NavGrid> grid) {
  constexpr std::int32_t patch_side = 4;
  constexpr GridBox ground = building_ground.grown(24);
  constexpr GridBox patches{{}, {ground.columns() / patch_side, ground.rows() / patch_side}};
  constexpr int crowding_a_step = 20;
  constexpr int highest_cost = 5;
  constexpr std::uint16_t jammed_ticks = 20;
  const auto patch_of = [&](GridCell cell) {
    return (cell.y - ground.low.y) / patch_side * patches.columns() + (cell.x - ground.low.x) / patch_side;
  };
  std::array<int, patches.count()> crowding{};
  agents.each([&](Position position, const NavAgent& agent) {
    const GridCell cell = grid->cell_at(position.at);
    if (agent.travel == Travel::breach && ground.contains(cell))
      crowding[patch_of(cell)] += agent.blocked_ticks >= jammed_ticks ? 3 : 1;
  });
  ground.each([&](GridCell at) {
    NavCell& cell = grid->cells[at.y * grid->width + at.x];
    const int wanted = std::min(1 + crowding[patch_of(at)] / crowding_a_step, highest_cost);
    if (is_open(cell)) cell = open_ground(std::clamp(wanted, cost_of(cell) - 1, cost_of(cell) + 1));
  });
}

}  // namespace sandbox
