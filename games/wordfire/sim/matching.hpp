// Which word on the field a text stands for.
#pragma once

#include "wordfire/sim/deck.hpp"

namespace wordfire {

struct OpenWord {
  Entity enemy;
  Vec2 at;
  std::uint32_t slot = 0;
  bool current = false;
  const Word* word = nullptr;  ///< In the world's Deck.
};

/// Every open word: the lowest enemy's first, then by entity index, then from left to right.
std::vector<OpenWord> open_words(const World& world);

struct Match {
  OpenWord open;
  bool exact = false;
  std::uint32_t letters = 0;  ///< Of the word, that the text stands for.
};

/// What submitting the text with this key would fire at.
std::optional<Match> best_match(std::span<const OpenWord> words, std::string_view key);

/// Whether the key equals an open word's, and begins no other.
bool fires_by_itself(std::span<const OpenWord> words, std::string_view key);

/// The word that the player is most likely typing, or null if the key begins none.
const OpenWord* first_begun(std::span<const OpenWord> words, std::string_view key);

}  // namespace wordfire
