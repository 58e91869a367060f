#include "wordfire/sim/damage.hpp"

#include "wordfire/sim/enemies.hpp"

namespace wordfire {
namespace {

Harm strike(World& world, const Target& hit) {
  if (hit.slot == Target::armour) {
    if (const auto armour = world.find<Armour>(hit.enemy))
      world.set(hit.enemy, Armour{armour->left - 1, armour->full, armour->incoming - 1});
    return Harm::armour;
  }
  Words words = world.get<Words>(hit.enemy);
  words.states[hit.slot] = WordState::struck;
  world.set(hit.enemy, words);
  if (std::cmp_less(std::ranges::count(words.states, WordState::struck), words.layer.count))
    return Harm::word;

  std::optional<BossLayers> boss = world.find<BossLayers>(hit.enemy);
  if (!boss || boss->shown + 1 == boss->count) return Harm::death;
  world.set(hit.enemy, Words{boss->layers[++boss->shown]});
  world.set(hit.enemy, *boss);
  return Harm::layer;
}

}  // namespace

void damage(World& world, Events<Harmed> harms) {
  std::vector<std::pair<Entity, Target>> hits;
  world.each([&](Entity shot, const Target& target, With<Hit> /*hit*/) { hits.emplace_back(shot, target); });
  std::ranges::sort(hits, {}, [](const auto& hit) { return hit.second.order; });

  for (const auto& [shot, hit] : hits) {
    world.set(shot, Dead{});
    if (!world.has<Enemy>(hit.enemy)) continue;  // an edit can aim a shot at anything
    Enemy enemy = world.get<Enemy>(hit.enemy);
    enemy.bounty += hit.points;
    world.set(hit.enemy, enemy);
    const Harm harm = strike(world, hit);
    harms.emit({harm, enemy.kind, world.get<Position>(hit.enemy).at, enemy.bounty});
    if (harm != Harm::death) continue;
    world.singleton<Progress>().score += enemy.bounty;
    world.set(hit.enemy, Dead{});
    spawn_shards(world, hit.enemy);
  }
}

}  // namespace wordfire
