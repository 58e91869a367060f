#include "wordfire/sim/deck.hpp"

#include <map>
#include <set>
#include <tuple>

#include "wordfire/sim/spelling.hpp"
#include "wordfire/sim/statistics.hpp"

namespace wordfire {
namespace {

char32_t initial_of(const Word& word) {
  std::string_view key = word.key;
  return take_character(key);
}

}  // namespace

WordId Deck::add(std::string text) {
  Spelling spelling = spell(text);
  words.push_back(
      {std::move(text), std::move(spelling.key), static_cast<std::uint32_t>(spelling.letters.size())});
  return static_cast<WordId>(words.size() - 1);
}

Deck deal(const WordList& list, Random random) {
  Deck deck;
  auto left = static_cast<std::uint32_t>(list.words.size());
  for (const std::string& word : list.words) {
    if (random.below(left--) < Deck::most_dealt - deck.words.size()) deck.add(word);
  }
  std::ranges::sort(deck.words, {}, [](const Word& word) { return std::tie(word.letters, word.text); });
  deck.dealt = static_cast<std::uint32_t>(deck.words.size());
  return deck;
}

WordList words_to_practise(const WordList& list, std::string_view letters) {
  constexpr std::size_t words_in_all = 150;
  std::map<std::string, std::vector<std::pair<int, std::size_t>>>
      by_letter;  // less the count of weak letters, and the word
  for (const Letter& letter : spell(normalised_text(letters)).letters) by_letter[letter.lower_case];
  for (std::size_t word = 0; word < list.words.size(); ++word) {
    std::set<std::string> has;
    int count = 0;
    for (const Letter& letter : spell(list.words[word]).letters) {
      if (!by_letter.contains(letter.lower_case)) continue;
      has.insert(letter.lower_case);
      ++count;
    }
    for (const std::string& letter : has) by_letter[letter].emplace_back(-count, word);
  }
  std::set<std::size_t> chosen;
  for (auto& [letter, words] : by_letter) {
    std::ranges::sort(words);
    words.resize(std::min(words.size(), words_in_all / by_letter.size() + 1));
    for (const auto& [count, word] : words) chosen.insert(word);
  }
  WordList practice;
  for (const std::size_t word : chosen) practice.words.push_back(list.words[word]);
  return chosen.empty() ? list : practice;
}

WordPicker::WordPicker(const World& world, Random& random)
    : deck_(&world.singleton<Deck>()), statistics_(&world.singleton<Statistics>()), random_(&random) {
  world.each([&](const Words& words, const BossLayers* boss, const Brood* brood) {
    reserve(words.layer);
    if (brood != nullptr) reserve(brood->shards);
    if (boss == nullptr) return;
    for (std::uint32_t layer = boss->shown + 1; layer < boss->count; ++layer) reserve(boss->layers[layer]);
  });
}

WordId WordPicker::pick(LengthRange lengths) {
  constexpr int rivals = 2;
  WordId best = candidate(lengths);
  for (int rival = 0; rival < rivals; ++rival) {
    const WordId other = candidate(lengths);
    if (weakness_of(other) > weakness_of(best)) best = other;
  }
  reserve({{best}, 1});
  return best;
}

WordId WordPicker::candidate(LengthRange lengths) {
  constexpr int tries = 32;
  const std::uint32_t dealt = deck_->dealt;
  const auto place = [dealt](float part) {
    return static_cast<WordId>(part * static_cast<float>(dealt - 1));
  };
  const auto fresh = [&](WordId word) {
    return initials_.find(initial_of(deck_->words[word])) == std::u32string::npos;
  };
  const WordId first = place(lengths.from);
  WordId word = first;
  for (int attempt = 0; attempt < tries; ++attempt) {
    word = first + random_->below(place(lengths.to) - first + 1);
    if (fresh(word)) return word;
  }
  // Few first letters are free. The nearest word with one is taken, or else the nearest that is not in use.
  for (const bool any_initial : {false, true}) {
    for (std::uint32_t distance = 0; distance < dealt; ++distance) {
      for (const WordId other : {word + distance, word - distance}) {
        if (other >= dealt) continue;
        if (any_initial ? std::ranges::count(in_use_, other) == 0 : fresh(other)) return other;
      }
    }
  }
  return word;
}

void WordPicker::reserve(const Layer& layer) {
  for (const WordId word : layer.words()) {
    in_use_.push_back(word);
    initials_ += initial_of(deck_->words[word]);
  }
}

float WordPicker::weakness_of(WordId word) const {
  float weakest = 0;
  for (const Letter& letter : spell(deck_->words[word].text).letters) {
    weakest = max(weakest, statistics_->weakness(letter.lower_case));
  }
  return weakest;
}

}  // namespace wordfire
