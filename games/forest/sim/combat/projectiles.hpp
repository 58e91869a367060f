// Ranged attacks fly to their targets, and some burst among the bystanders.
#pragma once

#include "muster/spatial/areas.hpp"

#include "battle/sim/strike.hpp"
#include "forest/sim/combat/crowd.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

struct Projectile {
  Vec2 at;
  Vec2 from;
  Vec2 to;  ///< Where the target was last seen alive.
  Entity target;
  std::uint32_t target_layer = 0;
  std::uint32_t shooter_layer = 0;
  float speed = 0;
  float splash = 0;
  float damage = 0;
  DamageType type = DamageType::plain;
  std::uint16_t source = no_unit;

  Hit hit() const { return {damage, type, source}; }
};
MUSTER_PACKED_COMPONENT(Projectile, at, from, to, target, target_layer, shooter_layer, speed, splash, damage,
                        type, source);

struct Landed {
  Vec2 at;
  float splash = 0;
  std::uint32_t layer = 0;
};
MUSTER_EVENT(Landed, at, splash, layer);

inline void launch(Cooldown& cooldown, Target target, Weapon weapon, Launcher launcher, Position position,
                   Team team, const Unit* unit, const Edge* edge, const Flying* flying,
                   Lookup<Position> positions, Lookup<Flying> flyers, Commands commands) {
  if (!goes_off(cooldown, target, weapon)) return;
  const bool at_flyer = flyers.has(target.who);
  const Projectile shot{.at = position.at,
                        .from = position.at,
                        .to = positions.get(target.who).at,
                        .target = target.who,
                        .target_layer = layer_of(1 - team.number, at_flyer),
                        .shooter_layer = layer_of(team.number, flying != nullptr),
                        .speed = launcher.speed,
                        .splash = launcher.splash,
                        .damage = at_flyer ? weapon.damage * launcher.against_air : weapon.damage,
                        .type = type_of(edge),
                        .source = source_of(unit)};
  if (shot.splash > 0) {
    commands.create(shot, SearchesCrowd{});
  } else {
    commands.create(shot);
  }
}

/// Returns whether it has arrived.
inline bool home_in(Projectile& shot, Lookup<Position> positions) {
  if (const std::optional<Position> target = positions.find(shot.target)) shot.to = target->at;
  const float distance = length(shot.to - shot.at);
  const float step = shot.speed * tick_seconds;
  shot.at = distance <= step ? shot.to : shot.at + (shot.to - shot.at) * (step / distance);
  return distance <= step;
}

inline void fly(Entity self, Projectile& shot, Without<SearchesCrowd>, Lookup<Position> positions,
                Outbox<Hit> hits, Events<Landed> landings, Commands commands) {
  if (!home_in(shot, positions)) return;
  hits.send(shot.target, shot.hit());
  landings.emit({shot.at, 0, shot.target_layer});
  commands.destroy(self);
}

/// Its armour's shares have a field each, because an array would keep the loop over victims from vectorising.
struct Victim {
  float health;
  float plain;
  float swift;
  float sharp;
  float mighty;
  std::uint32_t source;  ///< Of the last burst, which the Ledger blames for all of this tick's.

  float share_of(DamageType type) const {
    if (type == DamageType::plain) return plain;
    if (type == DamageType::swift) return swift;
    return type == DamageType::sharp ? sharp : mighty;
  }
};
MUSTER_FIELDS(Victim, health, plain, swift, sharp, mighty, source);

/// Those of this tick.
struct Bursts : AreaEffects<Victim, Hit> {};
MUSTER_DERIVED(Bursts);

inline void fly_and_burst(Query<Projectile&, With<SearchesCrowd>> shots, Lookup<Position> positions,
                          Write<Bursts> bursts, Outbox<Hit> hits, Events<Landed> landings,
                          Commands commands) {
  bursts->clear();
  shots.each([&](Entity self, Projectile& shot) {
    if (!home_in(shot, positions)) return;
    const Hit hit = shot.hit();
    bursts->add({shot.at, shot.splash, Layers::only(shot.target_layer), shot.target}, hit);
    if (!positions.has(shot.target))
      hits.send(shot.target, hit);  // a base leaves the index when the match ends
    landings.emit({shot.at, shot.splash, shot.target_layer});
    commands.destroy(self);
  });
}

/// The target takes all of the damage, and every other enemy in the burst half of it. It comes after
/// `suffer`.
inline void spread_bursts(Write<Bursts> bursts, Read<CrowdGrid> grid, Lookup<Health> healths,
                          Lookup<Armour> armours, Workers workers) {
  const auto describe = [=](Entity unit) {
    const auto [plain, swift, sharp, mighty] = armours.find(unit).value_or(Armour{}).shares;
    return Victim{healths.get(unit).left, plain, swift, sharp, mighty, no_unit};
  };
  bursts->resolve(workers, *grid, describe, [](Victim& victim, Hit hit, bool is_target) {
    victim.health -= (is_target ? hit.damage : hit.damage / 2) * victim.share_of(hit.type);
    victim.source = hit.source;
  });
}

inline void suffer_bursts(Entity self, Health& health, Read<Bursts> bursts) {
  if (const std::optional<Victim> victim = bursts->outcome(self)) health.left = victim->health;
}

}  // namespace forest
