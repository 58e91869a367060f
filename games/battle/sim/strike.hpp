// Blows are dealt, then all are suffered, and only then does anyone die: nobody has the first strike.
#pragma once

#include "battle/sim/components.hpp"

namespace battle {

/// Counts the cooldown down. If the weapon goes off in this tick, it starts again.
inline bool goes_off(Cooldown& cooldown, Target target, Weapon weapon) {
  cooldown.ticks_left = std::max(cooldown.ticks_left - 1, 0);
  if (!target.who || cooldown.ticks_left > 0) return false;
  cooldown.ticks_left = weapon.cooldown;
  return true;
}

inline void strike(Cooldown& cooldown, Target target, Weapon weapon, Unit unit, const Edge* edge,
                   Without<Launcher>, Outbox<Hit> hits) {
  if (goes_off(cooldown, target, weapon))
    hits.send(target.who, {weapon.damage, type_of(edge), source_of(&unit)});
}

inline float damage_of(Hit hit, const Armour* armour) {
  return armour != nullptr ? hit.damage * armour->share_of(hit.type) : hit.damage;
}

inline void suffer(Health& health, const Armour* armour, Inbox<Hit> hits) {
  for (const Hit& hit : hits) health.left -= damage_of(hit, armour);
}

inline void die(Entity self, Health health, Position position, Team team, Unit unit, Commands commands,
                Events<Died> deaths) {
  if (health.left > 0) return;
  commands.destroy(self);
  deaths.emit({position.at, team.number, unit.type, self});
}

}  // namespace battle
