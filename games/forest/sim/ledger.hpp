// Who dealt and took how much damage in each wave, and when a line broke: what a player's reports show.
#pragma once

#include "muster/ecs/buffer.hpp"

#include "forest/sim/combat/projectiles.hpp"
#include "forest/sim/state.hpp"

namespace forest {

/// Damage counts after armour, and only as far as the victim had health.
struct Tally {
  float dealt = 0;
  float taken = 0;
  std::uint32_t lost = 0;
};
MUSTER_FIELDS(Tally, dealt, taken, lost);

/// All that happened from when a wave left until the next did.
struct WaveRecord {
  std::uint32_t wave = 0;
  std::uint64_t began = 0;                             ///< A tick.
  std::array<std::vector<Tally>, team_count> tallies;  ///< For each unit type, and last for the tree.
  Side broken = Side::neither;                         ///< Whose line gave way last.
  std::uint64_t broke_at = 0;
};
MUSTER_FIELDS(WaveRecord, wave, began, tallies, broken, broke_at);

/// Only a match that can be won has one.
struct Ledger {
  std::vector<WaveRecord> waves;
  Side overrun = Side::neither;  ///< Whose line is broken now.
};
MUSTER_SINGLETON(Ledger, waves, overrun);

/// One of this tick's, on its way to the Ledger in a buffer of the victim's base.
struct Wound {
  float damage = 0;
  std::uint32_t source = no_unit;
  std::uint32_t victim = no_unit;
  std::uint32_t kills = 0;
};
MUSTER_FIELDS(Wound, damage, source, victim, kills);

inline Wound wound_of(float health, float damage, std::uint32_t source, const Unit* victim) {
  return {min(damage, health), source, source_of(victim), damage >= health ? 1U : 0U};
}

/// These two come just before `suffer` and `suffer_bursts`.
inline void note_hits(Health health, Team team, const Unit* unit, const Armour* armour, Inbox<Hit> hits,
                      Read<Match> match, Commands commands) {
  for (const Hit& hit : hits) {
    if (health.left <= 0) return;
    const float damage = damage_of(hit, armour);
    commands.append(match->bases[team.number], wound_of(health.left, damage, hit.source, unit));
    health.left -= damage;
  }
}

inline void note_bursts(Entity self, Health health, Team team, const Unit* unit, Read<Bursts> bursts,
                        Read<Match> match, Commands commands) {
  const std::optional<Victim> victim = bursts->outcome(self);
  if (!victim || health.left <= 0) return;
  commands.append(match->bases[team.number],
                  wound_of(health.left, health.left - victim->health, victim->source, unit));
}

/// The world must have its bases.
void open_ledger(World& world);

/// Adds up this tick's wounds, and watches the lines.
void keep_ledger(World& world);

/// For a reload. `new_types` has each old type's new number, or `empty_cell`.
void renumber_ledger(World& world, std::span<const std::uint32_t> new_types, std::size_t types);

/// The tallies of all these waves together. There must be one at least.
WaveRecord sum_of(std::span<const WaveRecord> waves);

}  // namespace forest
