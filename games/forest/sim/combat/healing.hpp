// A healer mends the friend in its range who has lost the most health. Healers do not mend each other, or
// an army of nothing else would never fall.
#pragma once

#include "forest/sim/combat/crowd.hpp"

namespace forest {

struct HealerClock {
  std::int32_t ticks_left = 0;
};
MUSTER_COMPONENT(HealerClock, ticks_left);

struct Remedy {
  float amount = 0;
};
MUSTER_MESSAGE(Remedy, amount);

struct Healed {
  Entity who;
};
MUSTER_EVENT(Healed, who);

inline void heal(HealerClock& clock, Healer healer, Position position, Weapon weapon, Team team,
                 Read<CrowdGrid> grid, Outbox<Remedy> remedies, Events<Healed> healings) {
  constexpr std::int32_t ticks_between_looks = 10;
  if (--clock.ticks_left > 0) return;
  const Entity patient = grid->highest(position.at, weapon.range, layers_of(team.number));
  clock.ticks_left = patient ? ticks_per_second : ticks_between_looks;
  if (!patient) return;
  remedies.send(patient, {healer.amount});
  healings.emit({patient});
}

/// It comes after `suffer`, and does not bring back the dying.
inline void mend(Health& health, Vitality vitality, Inbox<Remedy> remedies) {
  if (health.left <= 0) return;
  for (const Remedy& remedy : remedies) health.left = min(health.left + remedy.amount, vitality.full);
}

}  // namespace forest
