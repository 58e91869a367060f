// A typing game without waves, and short ways to act on it.
#pragma once

#include "support/errors.hpp"
#include "support/played.hpp"
#include "wordfire/sim/commands.hpp"
#include "wordfire/sim/deck.hpp"
#include "wordfire/sim/input.hpp"
#include "wordfire/sim/scene.hpp"
#include "wordfire/sim/statistics.hpp"

namespace wordfire {

using Texts = std::vector<std::string>;
using PlayedTyping = support::Played<TypingScene>;

class Range : public PlayedTyping {
 public:
  Range() : PlayedTyping(support::with({"typing.waves=false"})) {}

  Range& enemy(Texts words, float y = 100, std::uint32_t armour = 0, float speed = 0) {
    game.send(SpawnEnemy{{std::move(words)}, {400, y}, armour, speed});
    return *this;
  }

  Range& submit(const Texts& texts) {
    for (const std::string& text : texts) game.send(Submit{text});
    return *this;
  }

  /// Runs the tick that takes the keys.
  Range& type(std::string keys) {
    game.send(Type{std::move(keys)});
    run(1);
    return *this;
  }

  /// The words that are not struck out once every shot has landed, by entity index.
  Texts left() {
    run(60);
    Texts texts;
    for (const Words& words : all<Words>()) {
      for (std::uint32_t slot = 0; slot < words.layer.count; ++slot) {
        if (words.states[slot] == WordState::struck) continue;
        texts.push_back(world().singleton<Deck>().words[words.layer.ids[slot]].text);
      }
    }
    return texts;
  }

  const Progress& progress() const { return world().singleton<Progress>(); }
  const Statistics& statistics() const { return world().singleton<Statistics>(); }
  const std::string& line() const { return world().singleton<Keyboard>().line; }
};

}  // namespace wordfire
