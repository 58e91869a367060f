// The horde breaks what is in its way, and spreads round where it is jammed.
#pragma once

#include "muster/navigation/agent.hpp"

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

inline constexpr std::uint16_t jammed_ticks = 20;

/// One who is jammed hits whatever is beside it too.
inline void batter(Entity self, Cooldown& cooldown, const NavAgent& agent, Position position, Weapon weapon,
                   Read<Fort> fort, Tick tick, Outbox<Hit> hits) {
  constexpr Box near_fort =
      Box::around(keep_point, Vec2{1, 1} * static_cast<float>(building_ground.columns() + 8));
  if (agent.travel != Travel::breach || cooldown.ticks_left > 0 || !near_fort.contains(position.at)) return;
  constexpr std::array<Vec2, 8> around{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  const std::uint64_t turn = tick + self.index;
  const Vec2 way =
      agent.blocked_ticks >= jammed_ticks && turn % 2 == 0 ? around[turn / 2 % around.size()] : agent.heading;
  const Vec2 reached = position.at + clamp(way, {{-1, -1}, {1, 1}}) * (agent.radius + 0.3F);
  const Entity building =
      fort->at({static_cast<std::int32_t>(reached.x), static_cast<std::int32_t>(reached.y)});
  if (!building) return;
  hits.send(building, {weapon.damage});
  cooldown.ticks_left = weapon.cooldown;
}

/// Ground on which the horde is jammed costs more, a step at a time, so those behind look for another way in.
inline void weigh_crowding(Query<Position, NavAgent> agents, Write<NavGrid> grid) {
  constexpr std::int32_t patch_side = 4;
  constexpr GridBox ground = building_ground.grown(24);
  constexpr GridBox patches{{}, {ground.columns() / patch_side, ground.rows() / patch_side}};
  constexpr int jammed_a_step = 4;
  constexpr int highest_cost = 5;
  std::array<std::uint16_t, patches.count()> jammed{};
  agents.each([&](Position position, const NavAgent& agent) {
    const GridCell cell = grid->cell_at(position.at);
    if (agent.travel == Travel::breach && agent.blocked_ticks >= jammed_ticks && ground.contains(cell))
      ++jammed[(cell.y - ground.low.y) / patch_side * patches.columns() +
               (cell.x - ground.low.x) / patch_side];
  });
  ground.each([&](GridCell at) {
    NavCell& cell = grid->cells[at.y * grid->width + at.x];
    const int wanted = std::min(1 + jammed[(at.y - ground.low.y) / patch_side * patches.columns() +
                                           (at.x - ground.low.x) / patch_side] /
                                        jammed_a_step,
                                highest_cost);
    if (is_open(cell)) cell = open_ground(std::clamp(wanted, cost_of(cell) - 1, cost_of(cell) + 1));
  });
}

}  // namespace sandbox
