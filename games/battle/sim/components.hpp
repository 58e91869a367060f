// What a unit is made of: a Position, a Speed and these. Its stats are its own copy, never read from its
// type.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "battle/sim/traits.hpp"

namespace battle {

struct Unit {
  std::uint32_t type = 0;  ///< Its place in the list of types, for views and dumps.
};
MUSTER_COMPONENT(Unit, type);

struct Team {
  std::uint32_t number = 0;
};
MUSTER_COMPONENT(Team, number);

/// Where it marches to.
struct Goal {
  Vec2 at;
};
MUSTER_COMPONENT(Goal, at);

struct Health {
  float left = 0;
};
MUSTER_COMPONENT(Health, left);

struct Weapon {
  float damage = 0;
  float range = 0;
  std::int32_t cooldown = 1;  ///< In ticks.
};
MUSTER_COMPONENT(Weapon, damage, range, cooldown);

struct Cooldown {
  std::int32_t ticks_left = 0;
};
MUSTER_COMPONENT(Cooldown, ticks_left);

struct Target {
  Entity who;
};
MUSTER_COMPONENT(Target, who);

/// In place of a unit's type, for a base or a building.
inline constexpr std::uint16_t no_unit = UINT16_MAX;

constexpr std::uint16_t source_of(const Unit* unit) {
  return unit != nullptr ? static_cast<std::uint16_t>(unit->type) : no_unit;
}

struct Hit {
  float damage = 0;
  DamageType type = DamageType::plain;
  std::uint16_t source = no_unit;  ///< The attacker's type.
};
MUSTER_MESSAGE(Hit, damage, type, source);

struct Died {
  Vec2 at;
  std::uint32_t team = 0;
  std::uint32_t type = 0;
  Entity who = {};
};
MUSTER_EVENT(Died, at, team, type, who);

}  // namespace battle
