#include "battle/sim/armies.hpp"

#include "battle/sim/roster.hpp"
#include "battle/sim/spread.hpp"

namespace battle {
namespace {

std::uint32_t width_of(std::uint32_t units) {
  return static_cast<std::uint32_t>(std::ceil(std::sqrt(units)));
}

Vec2 place_in_block(std::uint32_t unit, std::uint32_t width, std::uint32_t team) {
  constexpr float front_row = 10;
  const std::uint32_t row = unit / width;
  const float x = static_cast<float>(unit % width) - static_cast<float>(width - 1) / 2;
  const float depth = front_row + static_cast<float>(row);
  return {x, team == 0 ? -depth : depth};
}

/// Each army has the third of the map at its own end, or both have all of it.
void raise_armies_on(const NavGrid& map, World& world, const ArmySettings& army, std::size_t second_type) {
  const Box all = map.area();
  const bool mixed = army.layout == Layout::mixed;
  for (std::uint32_t team = 0; team < team_count; ++team) {
    const float depth = all.size().y / 3;
    const Box own_end = team == 0 ? Box{all.low, {all.high.x, all.low.y + depth}}
                                  : Box{{all.low.x, all.high.y - depth}, all.high};
    const std::vector<Vec2> places =
        spread_over(mixed ? all : own_end, std::size_t{army.units} * (mixed ? team_count : 1), &map);
    const Vec2 base_point = world.singleton<Roster>().base_points[team];
    for (std::uint32_t unit = 0; unit < army.units; ++unit)
      spawn_unit(world, unit % 4 == 3 ? second_type : 0, team,
                 places.empty() ? base_point : places[mixed ? unit * team_count + team : unit]);
  }
}

}  // namespace

Box ArmySettings::fit(Box field) const {
  if (units == 0) return field;
  const auto width = static_cast<float>(width_of(units));
  return enclosing(field, Box::around({}, {width + 20, 2 * width + 60}));
}

void describe(Form& form, ArmySettings& army) {
  form.field("battle.army", army.units, Whole{0, crowd_limit / team_count},
             "Units a team at the start. Every fourth is of the second type. The field grows to hold them.");
  form.field("battle.layout", army.layout, Choice{{"facing", "mixed"}},
             "Two square blocks 20 apart, or both teams spread over the same ground.");
}

void raise_armies(World& world, const ArmySettings& army, Random random) {
  constexpr Box shift{{-0.2F, -0.2F}, {0.2F, 0.2F}};
  const std::uint32_t width = width_of(army.units);
  const Box mixed_ground = Box::around({}, Vec2{1, 2} * static_cast<float>(width));
  const std::size_t second_type = world.singleton<Roster>().prefabs.size() > 1 ? 1 : 0;
  if (const auto* map = world.find_singleton<NavGrid>())
    return raise_armies_on(*map, world, army, second_type);
  for (std::uint32_t team = 0; team < team_count; ++team) {
    for (std::uint32_t unit = 0; unit < army.units; ++unit) {
      const Vec2 at = army.layout == Layout::facing ? place_in_block(unit, width, team) + random.inside(shift)
                                                    : random.inside(mixed_ground);
      spawn_unit(world, unit % 4 == 3 ? second_type : 0, team, at);
    }
  }
}

}  // namespace battle
