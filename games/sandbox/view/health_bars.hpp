// Bars over the hurt units of Skirmish and Siege.
#pragma once

#include "battle/sim/roster.hpp"
#include "battle/view/unit_renderer.hpp"

namespace sandbox {

using namespace battle;

// From afar they would hide the battle, so there are none. The list must have its camera.
inline void draw_health_bars(const Frame& frame, const UnitRenderer& units, const Tween& tween,
                             DrawList& list, UnitRenderer::Filter is_shown) {
  constexpr float least_pixels_per_unit = 6;
  if (pixels_per_unit(list.camera, frame.input.size) < least_pixels_per_unit) return;
  std::vector<float> full_health;
  for (const auto& prefabs : frame.world.singleton<Roster>().prefabs) {
    for (const Entity prefab : prefabs) full_health.push_back(frame.world.get<Health>(prefab).left);
  }
  frame.world.each([&](Entity self, Unit unit, Team team, Position position, Health health) {
    const float full = full_health[std::size_t{unit.type} * team_count + team.number];
    if (health.left < full && is_shown(position.at, team))
      list.bars.push_back(
          units.health_bar(unit, team, tween.at(self, position.at, frame.between_ticks), health.left / full));
  });
}

}  // namespace sandbox
