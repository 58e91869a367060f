// The checks that a loaded or edited state of Wordfire must pass.
#include "muster/scene/state_check.hpp"

#include "wordfire/sim/commands.hpp"
#include "wordfire/sim/deck.hpp"
#include "wordfire/sim/input.hpp"
#include "wordfire/sim/scene.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/sim/statistics.hpp"
#include "wordfire/sim/waves.hpp"

namespace wordfire {
namespace {

void examine_texts(const Deck& deck, const Keyboard& keyboard) {
  StateCheck::require(deck.dealt >= 1 && deck.dealt <= std::min(deck.words.size(), Deck::most_dealt),
                      "the deck has the wrong number of words");
  for (const Word& word : deck.words) {
    StateCheck::require(!word.key.empty() && is_spellable(word.key) && is_spellable(word.text),
                        "the deck has a word that cannot be typed");
  }
  const auto is_short = [](const Entry& entry) { return entry.text.size() <= max_command_text; };
  StateCheck::require(is_spellable(keyboard.line) && std::ranges::all_of(keyboard.waiting, is_short),
                      "the keyboard holds what nobody can have typed");
}

// Ratios are computed from sums of these counts, which must not overflow.
void examine_statistics(const Statistics& statistics) {
  constexpr std::uint64_t most_keys = INT32_MAX;
  std::uint64_t keys = 0;
  for (const Stretch& stretch : statistics.stretches)
    keys += std::uint64_t{stretch.good_keys} + stretch.slips;
  StateCheck::require(!statistics.stretches.empty() && keys <= most_keys, "the statistics are out of range");
  for (const KeyRecord& key : statistics.keys) {
    StateCheck::require(is_spellable(key.letter) && std::uint64_t{key.hits} + key.slips <= most_keys,
                        "a key's statistics are out of range");
  }
  StateCheck::require(std::ranges::is_sorted(statistics.keys, {}, &KeyRecord::letter),
                      "the keys' statistics are out of order");
}

void examine_entities(StateCheck& state, const Deck& deck) {
  constexpr std::size_t most_enemies = 10 * max_scripted_enemies;  // labels are laid out against each other
  constexpr float top_speed = 1e6F;
  state.kind<Enemy, Position, Velocity, Words>(Perhaps<Armour, BossLayers, Brood>{});
  state.kind<Shot, Position, Velocity, Target>();
  StateCheck::require(state.world().count<Enemy>() <= most_enemies, "there are too many enemies");

  const auto is_layer = [&](const Layer& layer) {
    return layer.count <= max_layer_words &&
           std::ranges::all_of(layer.words(), [&](WordId word) { return word < deck.words.size(); });
  };
  state.every<Enemy>([](const Enemy& enemy) { return enemy.kind <= Kind::shard; });
  state.every<Words>([&](const Words& words) { return is_layer(words.layer); });
  state.every<Brood>([&](const Brood& brood) { return is_layer(brood.shards); });
  state.every<BossLayers>([&](const BossLayers& boss) {
    return boss.shown < boss.count && boss.count <= max_layers && std::ranges::all_of(boss.layers, is_layer);
  });
  state.every<Target>([](const Target& target) { return target.slot <= Target::armour; });
  state.every<Velocity>([](Velocity velocity) { return length(velocity.value) <= top_speed; });
}

}  // namespace

Refusal TypingScene::check(const World& world) const {
  return StateCheck::run(world, [](StateCheck& state) {
    state.singleton<Progress>();
    state.optional_singleton<Playing>();
    state.optional_singleton<Waves>();
    const auto& deck = state.singleton<Deck>();
    examine_texts(deck, state.singleton<Keyboard>());
    examine_statistics(state.singleton<Statistics>());
    examine_entities(state, deck);
  });
}

Refusal TypingScene::check_edit(const World& world, Entity edited) const {
  return StateCheck::run_for(edited, world,
                             [](StateCheck& state) { examine_entities(state, state.singleton<Deck>()); });
}

}  // namespace wordfire
