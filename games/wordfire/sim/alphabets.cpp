#include "wordfire/sim/alphabets.hpp"

#include <algorithm>
#include <array>

namespace wordfire {
namespace {

struct CharacterText {
  char32_t character;
  std::string_view text;
};

struct Lookalike {
  char32_t letter;
  char32_t other;
};

#include "wordfire/sim/letter_tables.inc"

}  // namespace

std::string_view script_of(char32_t letter) {
  const auto after = std::ranges::upper_bound(script_runs, letter, {}, &CharacterText::character);
  return after == script_runs.begin() ? "" : std::prev(after)->text;
}

std::string_view keyboard_spelling(char32_t character) {
  const auto found = std::ranges::lower_bound(keyboard_spellings, character, {}, &CharacterText::character);
  return found != keyboard_spellings.end() && found->character == character ? found->text : "";
}

char32_t lookalike_in(std::string_view script, char32_t letter) {
  const auto found = std::ranges::find_if(
      lookalikes, [&](Lookalike pair) { return pair.letter == letter && script_of(pair.other) == script; });
  return found != lookalikes.end() ? found->other : 0;
}

}  // namespace wordfire
