#include "wordfire/sim/enemies.hpp"

namespace wordfire {
namespace {

constexpr float letter_width = 14;
constexpr float word_padding = 22;

std::uint32_t letters_in(const Layer& layer, const Deck& deck) {
  std::uint32_t sum = 0;
  for (const WordId word : layer.words()) sum += deck.words[word].letters;
  return sum;
}

float width_of(const Layer& layer, const Deck& deck) {
  return letter_width * static_cast<float>(letters_in(layer, deck)) +
         word_padding * static_cast<float>(layer.count);
}

}  // namespace

std::uint32_t EnemyBlueprint::letters(const Deck& deck) const {
  std::uint32_t sum = letters_in(shards, deck) + armour * deck.words[layers.front().ids[0]].letters;
  for (const Layer& layer : layers) sum += letters_in(layer, deck);
  return sum;
}

Box EnemyBlueprint::room(const Deck& deck) const {
  constexpr float clearance = 3;
  const float radius = hull_radius(kind) + clearance;
  float width = max(width_of(shards, deck), 2 * radius);
  for (const Layer& layer : layers) width = max(width, width_of(layer, deck));
  width = min(width, field_size.x);
  return {{-width / 2, -radius - label_height}, {width / 2, radius}};
}

void launch(World& world, const EnemyBlueprint& blueprint, Vec2 at, float speed) {
  const Entity enemy = world.create(Enemy{blueprint.kind, 0, blueprint.room(world.singleton<Deck>())},
                                    Position{at}, Velocity{{0, speed}}, Words{blueprint.layers.front()});
  if (blueprint.armour > 0) world.set(enemy, Armour{blueprint.armour, blueprint.armour});
  if (blueprint.shards.count > 0) world.set(enemy, Brood{blueprint.shards});
  if (blueprint.layers.size() > 1) {
    BossLayers boss{.count = static_cast<std::uint32_t>(blueprint.layers.size())};
    std::ranges::copy(blueprint.layers, boss.layers.begin());
    world.set(enemy, boss);
  }
}

void spawn_shards(World& world, Entity enemy) {
  const std::optional<Brood> brood = world.find<Brood>(enemy);
  if (!brood) return;
  const auto& deck = world.singleton<Deck>();
  const Vec2 at = world.get<Position>(enemy).at;
  const float whole = width_of(brood->shards, deck);
  const float squeeze = min(field_size.x / whole, 1);
  float left = at.x - whole * squeeze / 2;
  for (const WordId word : brood->shards.words()) {
    const Layer layer{{word}, 1};
    const float width = width_of(layer, deck) * squeeze;
    launch(world, {Kind::shard, {layer}}, {left + width / 2, at.y}, world.get<Velocity>(enemy).value.y);
    left += width;
  }
}

}  // namespace wordfire
