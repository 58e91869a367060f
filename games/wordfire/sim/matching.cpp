#include "wordfire/sim/matching.hpp"

#include <tuple>

#include "wordfire/sim/spelling.hpp"

namespace wordfire {

std::vector<OpenWord> open_words(const World& world) {
  const auto& deck = world.singleton<Deck>();
  std::vector<OpenWord> open;
  world.each([&](Entity enemy, const Position& position, const Words& words) {
    for (std::uint32_t slot = 0; slot < words.layer.count; ++slot) {
      if (words.states[slot] != WordState::open) continue;
      open.push_back({enemy, position.at, slot, slot == words.current(), &deck.words[words.layer.ids[slot]]});
    }
  });
  std::ranges::sort(open, {},
                    [](const OpenWord& one) { return std::tuple(-one.at.y, one.enemy.index, one.slot); });
  return open;
}

std::optional<Match> best_match(std::span<const OpenWord> words, std::string_view key) {
  constexpr std::uint32_t fewest_letters = 3;
  constexpr std::uint32_t least_percent = 60;
  for (const bool current : {true, false}) {
    for (const OpenWord& open : words) {
      if (open.current == current && open.word->key == key) return Match{open, true, open.word->letters};
    }
  }
  for (const OpenWord& open : words) {
    if (!open.current || !begins(open.word->key, key)) continue;
    const auto letters = static_cast<std::uint32_t>(spell(open.word->text).letters_within(key.size()));
    if (letters >= fewest_letters && 100 * letters >= least_percent * open.word->letters) {
      return Match{open, false, letters};
    }
  }
  return std::nullopt;
}

bool fires_by_itself(std::span<const OpenWord> words, std::string_view key) {
  bool equals_one = false;
  for (const OpenWord& open : words) {
    if (!begins(open.word->key, key)) continue;
    if (open.word->key.size() > key.size()) return false;
    equals_one = true;
  }
  return equals_one;
}

const OpenWord* first_begun(std::span<const OpenWord> words, std::string_view key) {
  const auto found =
      std::ranges::find_if(words, [&](const OpenWord& open) { return begins(open.word->key, key); });
  return found != words.end() ? &*found : nullptr;
}

}  // namespace wordfire
