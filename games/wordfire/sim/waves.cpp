#include "wordfire/sim/waves.hpp"

#include "wordfire/sim/enemies.hpp"
#include "wordfire/sim/lanes.hpp"
#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

/// What a wave asks of the player.
struct Difficulty {
  explicit Difficulty(std::uint32_t wave)
      : work(13 + 3 * static_cast<float>(wave)),
        pressure(0.62F + 0.085F * static_cast<float>(wave)),
        speed_factor(0.95F + 0.05F * static_cast<float>(wave)),
        longest(min(0.5F + 0.06F * static_cast<float>(wave), 1)),
        largest_squad(std::min(2 + wave / 2, 6U)) {}

  float work;
  float pressure;      ///< Seconds of typing sent each second. Above 1 they pile up, so every game ends.
  float speed_factor;  ///< A factor on the speed of falling.
  float longest;       ///< The longest plain words, as in LengthRange.
  std::uint32_t largest_squad;
};

struct SpawnWeight {
  Kind kind;
  std::uint32_t first_wave;
  std::uint32_t weight;
};

// Sorted by first wave.
constexpr std::array spawn_weights{SpawnWeight{Kind::plain, 1, 10}, SpawnWeight{Kind::fast, 2, 3},
                                   SpawnWeight{Kind::armoured, 3, 2}, SpawnWeight{Kind::phrase, 3, 2},
                                   SpawnWeight{Kind::splitter, 4, 2}};

Kind choose_kind(std::uint32_t wave, Random& random) {
  std::uint32_t total = 0;
  for (const SpawnWeight& odds : spawn_weights) total += odds.first_wave <= wave ? odds.weight : 0;
  std::uint32_t ticket = random.below(total);
  for (const SpawnWeight& odds : spawn_weights) {
    if (ticket < odds.weight) return odds.kind;
    ticket -= odds.weight;
  }
  return Kind::plain;
}

EnemyBlueprint design(const World& world, Kind kind, std::uint32_t wave, Random& random) {
  WordPicker picker(world, random);
  const auto layer = [&](std::uint32_t count, LengthRange lengths) {
    Layer words;
    while (words.count < count) words.add(picker.pick(lengths));
    return words;
  };
  const std::uint32_t veteran = wave > 6 ? random.below(2) : 0;
  EnemyBlueprint blueprint{kind};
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
    default: blueprint.layers = {layer(1, {0, Difficulty(wave).longest})};
  }
  return blueprint;
}

/// The more there is to type, and the slower the player, the longer an enemy takes to fall.
float fall_speed(Kind kind, float letters, float pace, const Difficulty& difficulty) {
  constexpr float height = 490;
  const float seconds = 7 + 0.3F * letters + (20 + 1.5F * letters) / pace;
  return height / seconds * difficulty.speed_factor * (kind == Kind::fast ? 1.5F : 1);
}

void spawn(World& world, Waves& waves, std::uint32_t wave, Random& random) {
  const Difficulty difficulty(wave);
  const auto& deck = world.singleton<Deck>();
  const Kind kind = waves.boss_due ? Kind::boss : choose_kind(wave, random);
  const EnemyBlueprint blueprint = design(world, kind, wave, random);
  const auto letters = static_cast<float>(blueprint.letters(deck));
  const float pace = world.singleton<Statistics>().pace();
  const float speed = fall_speed(kind, letters, pace, difficulty);
  const std::optional<Vec2> at = free_lane(world, blueprint.room(deck), speed, random);
  if (!at) return;
  launch(world, blueprint, *at, speed);

  // A boss falls slowly, so only half of its work is counted, and its escort comes while it lives.
  const float work = letters / pace * (kind == Kind::boss ? 0.5F : 1);
  waves.work_left -= work;
  waves.wait += work / difficulty.pressure;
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
    waves = {
        .breather = Waves::breather_ticks, .work_left = Difficulty(wave).work, .boss_due = has_boss(wave)};
    announcements.emit({wave});
    return;
  }

  // A player who has caught up is not kept waiting.
  bool idle = true;
  world.each([&](const Words& words) { idle = idle && !words.any_open(); });
  waves.wait = idle ? 0 : waves.wait - tick_seconds;
  if (waves.squad == 0 && waves.wait <= 0) {
    waves.squad = waves.boss_due ? 1 : 2 + random.below(Difficulty(wave).largest_squad - 1);
  }
  if (waves.squad > 0 && (idle || world.singleton<Clock>().tick % ticks_between_spawns == 0)) {
    spawn(world, waves, wave, random);
  }
}

}  // namespace wordfire
