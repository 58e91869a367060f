// Step 2 of a tick: typed text becomes shots.
#pragma once

#include "wordfire/sim/events.hpp"

namespace wordfire {

/// Input from a command: keys, a whole word, or a request to clear the line.
struct Entry {
  enum class Form : std::uint8_t { keys, word, clear };

  Form form = Form::keys;
  std::string text;
};
MUSTER_FIELDS(Entry, form, text);

struct Keyboard {
  std::vector<Entry> waiting;
  std::string line;        ///< The text typed so far, normalised.
  bool space_due = false;  ///< A word has just fired by itself, so a Space now is a correct character.
};
MUSTER_SINGLETON(Keyboard, waiting, line, space_due);

void take_input(World& world, Events<Answered> answers);

}  // namespace wordfire
