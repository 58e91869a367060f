// The words that enemies carry, with the typed part lit.
#pragma once

#include "wordfire/sim/matching.hpp"
#include "wordfire/view/style.hpp"

namespace wordfire {

struct LabelledEnemy {
  Vec2 at;
  Kind kind;
  Words words;
};

// What has been typed so far. The player looks at the enemy's label, so a typing mistake shows there too.
struct Typed {
  std::string key;  // The longest start of the typed line that begins a word, in the form used for matching.
  bool mistyped = false;  // Whether wrong letters follow it.
};

Typed typed_so_far(std::string_view line, std::span<const OpenWord> words);

// Where labels would overlap, those of earlier enemies keep their place and later ones move.
void draw_labels(const Ui& ui, std::span<const LabelledEnemy> enemies, const Deck& deck, const Typed& typed);

}  // namespace wordfire
