// The words of one game, and choosing among them.
#pragma once

#include "muster/core/random.hpp"

#include "wordfire/sim/components.hpp"
#include "wordfire/sim/word_list.hpp"

namespace wordfire {

struct Word {
  std::string text;
  std::string key;
  std::uint32_t letters = 0;
};
MUSTER_FIELDS(Word, text, key, letters);

/// The words that this game uses, taken from the word list. The state holds these instead of the list, so
/// that a save is small and needs no file.
struct Deck {
  static constexpr std::size_t most_dealt = 5000;

  std::vector<Word> words;
  std::uint32_t dealt = 0;  ///< This many are from the list, shortest first. Scripts' words follow them.

  /// Adds a script's word, which has been through `normalised_text`.
  WordId add(std::string text);
};
MUSTER_SINGLETON(Deck, words, dealt);

/// All of a short list, or a fair sample of a long one.
Deck deal(const WordList& list, Random random);

/// For each of the letters, the words that have it and most of the others too. If no word has any, the whole
/// list.
WordList words_to_practise(const WordList& list, std::string_view letters);

/// A range of word lengths, as a part of the deck: from 0 (its shortest word) to 1 (its longest).
struct LengthRange {
  float from = 0;
  float to = 1;
};

struct Statistics;

/// Picks words whose first letters differ from each other's and from those of the world's enemies, as far as
/// the deck allows. It leans toward the player's weak letters.
class WordPicker {
 public:
  WordPicker(const World& world, Random& random);

  WordId pick(LengthRange lengths);

 private:
  WordId candidate(LengthRange lengths);
  void reserve(const Layer& layer);
  float weakness_of(WordId word) const;

  const Deck* deck_;
  const Statistics* statistics_;
  Random* random_;
  std::vector<WordId> in_use_;
  std::u32string initials_;
};

}  // namespace wordfire
