// Matching typed text against the enemies' words.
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

/// Every word that can still be shot at: the lowest enemy's first, then by entity index, then from left to
/// right.
std::vector<OpenWord> open_words(const World& world);

struct Match {
  OpenWord open;
  bool exact = false;
  std::uint32_t letters = 0;  ///< How many of the word's letters were typed.
};

/// What submitting the text with this key would fire at.
std::optional<Match> best_match(std::span<const OpenWord> words, std::string_view key);

/// Whether the text fires without Space or Enter: its key equals an open word's, and is the start of no
/// other.
bool fires_by_itself(std::span<const OpenWord> words, std::string_view key);

/// The word that the player is most likely typing, or null if the key begins none.
const OpenWord* first_begun(std::span<const OpenWord> words, std::string_view key);

}  // namespace wordfire
