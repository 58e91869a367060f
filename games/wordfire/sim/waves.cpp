#include "wordfire/sim/waves.hpp"

#include "wordfire/sim/enemies.hpp"
#include "wordfire/sim/lanes.hpp"
#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

/// What a wave asks of the player.
struct Demands {
  explicit Demands(std::uint32_t wave)
      : work(13 + 3 * static_cast<float>(wave)),
        pressure(0.62F + 0.085F * static_cast<float>(wave)),
        haste(0.95F + 0.05F * static_cast<float>(wave)),
        longest(min(0.5F + 0.06F * static_cast<float>(wave), 1)),
        largest_squad(std::min(2 + wave / 2, 6U)) {}

  float work;
  float pressure;  ///< Work sent in a second. Above 1 it piles up, so every game ends.
  float haste;     ///< A factor on the speed of falling.
  float longest;   ///< How far up the deck plain words come from.
  std::uint32_t largest_squad;
};

struct Odds {
  Kind kind;
  std::uint32_t first_wave;
  std::uint32_t weight;
};

// Sorted by first wave.
constexpr std::array kind_odds{Odds{Kind::plain, 1, 10}, Odds{Kind::fast, 2, 3}, Odds{Kind::armoured, 3, 2},
                               Odds{Kind::phrase, 3, 2}, Odds{Kind::splitter, 4, 2}};

Kind choose_kind(std::uint32_t wave, Random& random) {
  std::uint32_t total = 0;
  for (const Odds& odds : kind_odds) total += odds.first_wave <= wave ? odds.weight : 0;
  std::uint32_t ticket = random.below(total);
  for (const Odds& odds : kind_odds) {
    if (ticket < odds.weight) return odds.kind;
    ticket -= odds.weight;
  }
  return Kind::plain;
}

Blueprint design(const World& world, Kind kind, std::uint32_t wave, Random& random) {
  Picker picker(world, random);
  const auto layer = [&](std::uint32_t count, Lengths lengths) {
    Layer words;
    while (words.count < count) words.add(picker.pick(lengths));
    return words;
  };
  const std::uint32_t veteran = wave > 6 ? random.below(2) : 0;
  Blueprint blueprint{kind};
  switch (kind) {
    case Kind::fast: blueprint.layers = {layer(1, {0, 0.25F})}; break;
    case Kind::phrase: blueprint.layers = {layer(2 + veteran, {0, 0.6F})}; break;
    case Kind::armoured:
      blueprint.layers = {layer(1, {0.2F, 0.7F})};
      blueprint.armour = 1 + veteran;
      break;
    case Kind::splitter:
      blueprint.layers = {layer(1, {0.75F, 1})};
      blueprint.shards = layer(2 + veteran, {0, 0.15F});
      break;
    case Kind::boss:
      blueprint.layers.resize(std::min(2 + wave / 5, 5U));
      for (Layer& words : blueprint.layers) words = layer(3, {0.3F, 0.9F});
      break;
    default: blueprint.layers = {layer(1, {0, Demands(wave).longest})};
  }
  return blueprint;
}

/// The more there is to type, and the slower the player, the longer an enemy takes to fall.
float fall_speed(Kind kind, float letters, float pace, const Demands& demands) {
  constexpr float height = 490;
  const float seconds = 7 + 0.3F * letters + (20 + 1.5F * letters) / pace;
  return height / seconds * demands.haste * (kind == Kind::fast ? 1.5F : 1);
}

void spawn(World& world, Waves& waves, std::uint32_t wave, Random& random) {
  const Demands demands(wave);
  const auto& deck = world.singleton<Deck>();
  const Kind kind = waves.boss_due ? Kind::boss : choose_kind(wave, random);
  const Blueprint blueprint = design(world, kind, wave, random);
  const auto letters = static_cast<float>(blueprint.letters(deck));
  const float pace = world.singleton<Statistics>().pace();
  const float speed = fall_speed(kind, letters, pace, demands);
  const std::optional<Vec2> at = free_lane(world, blueprint.room(deck), speed, random);
  if (!at) return;
  launch(world, blueprint, *at, speed);

  // A boss falls slowly, so only half of its work is counted, and its escort comes while it lives.
  const float work = letters / pace * (kind == Kind::boss ? 0.5F : 1);
  waves.work_left -= work;
  waves.wait += work / demands.pressure;
  waves.boss_due = false;
  --waves.squad;
}

}  // namespace

void run_waves(World& world, Random random, Events<WaveAnnounced> announcements) {
  constexpr std::uint64_t ticks_between_spawns = 10;
  auto& waves = world.singleton<Waves>();
  std::uint32_t& wave = world.singleton<Progress>().wave;
  if (waves.breather > 0) --waves.breather;
  if (waves.breather > 0) return;

  if (waves.work_left <= 0) {
    if (wave > 0 && world.count<Enemy>() > 0) return;
    ++wave;
    waves = {.breather = Waves::breather_ticks, .work_left = Demands(wave).work, .boss_due = has_boss(wave)};
    announcements.emit({wave});
    return;
  }

  // A player who has caught up is not kept waiting.
  bool idle = true;
  world.each([&](const Words& words) { idle = idle && !words.any_open(); });
  waves.wait = idle ? 0 : waves.wait - tick_seconds;
  if (waves.squad == 0 && waves.wait <= 0) {
    waves.squad = waves.boss_due ? 1 : 2 + random.below(Demands(wave).largest_squad - 1);
  }
  if (waves.squad > 0 && (idle || world.singleton<Clock>().tick % ticks_between_spawns == 0)) {
    spawn(world, waves, wave, random);
  }
}

}  // namespace wordfire
