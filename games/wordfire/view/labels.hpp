// The words that enemies carry, with the typed part lit.
#pragma once

#include "wordfire/sim/matching.hpp"
#include "wordfire/view/style.hpp"

namespace wordfire {

struct Labelled {
  Vec2 at;
  Kind kind;
  Words words;
};

/// The text so far, as the labels show it. The player's eyes are on the word, so a slip shows there too.
struct Typed {
  std::string key;      ///< Of as much of the line as begins a word.
  bool astray = false;  ///< Whether more follows, which begins none.
};

Typed typed_so_far(std::string_view line, std::span<const OpenWord> words);

/// Where labels would collide, those of earlier enemies stay.
void draw_labels(const Ui& ui, std::span<const Labelled> enemies, const Deck& deck, const Typed& typed);

}  // namespace wordfire
