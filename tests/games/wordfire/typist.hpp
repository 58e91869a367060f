// A simulated player, who types the lowest word key by key, at a known speed.
#pragma once

#include "muster/scene/game.hpp"

#include "wordfire/sim/commands.hpp"
#include "wordfire/sim/matching.hpp"
#include "wordfire/sim/spelling.hpp"

namespace wordfire {

/// One time in 20 it presses a wrong key, and erases it, before the right one. Its speed is that of the right
/// keys, with a Space after each word.
class Typist {
 public:
  explicit Typist(int words_a_minute) : speed_(words_a_minute) {}

  /// Sends the keys of one tick, and runs it.
  void play_tick(Game& game) {
    constexpr int ticks_a_key_at_one_word_a_minute = 60 * ticks_per_second / 5;
    effort_ += speed_;
    if (effort_ >= ticks_a_key_at_one_word_a_minute) {
      effort_ -= ticks_a_key_at_one_word_a_minute;
      if (const std::string keys = next_keys(game.world()); !keys.empty()) {
        game.send(Type{keys});
        script_ += R"({"tick": )" + std::to_string(game.ticks_run()) + R"(, "do": "type", "text": )" +
                   in_quotes(keys) + "}\n";
      }
    }
    game.tick();
  }

  /// All that it has typed.
  const std::string& script() const { return script_; }

 private:
  std::string next_keys(const World& world) {
    const std::vector<OpenWord> open = open_words(world);
    std::string keys;
    const bool gone =
        std::ranges::none_of(open, [&](const OpenWord& one) { return one.word->text == word_; });
    if (typed_ < word_.size() && gone) {
      keys.assign(typed_, '\b');
      word_.clear();
    }
    if (word_.empty()) {
      typed_ = 0;
      if (open.empty()) return keys;
      word_ = open.front().word->text;
    }
    if (typed_ == word_.size()) {
      word_.clear();
      return " ";
    }
    if (random_.below(20) == 0) keys += "#\b";
    std::string_view rest = std::string_view(word_).substr(typed_);
    take_character(rest);
    const std::size_t start = std::exchange(typed_, word_.size() - rest.size());
    return keys + word_.substr(start, typed_ - start);
  }

  int speed_;
  int effort_ = 0;
  Random random_{1, 0, 0, 0};
  std::string word_;
  std::size_t typed_ = 0;
  std::string script_;
};

}  // namespace wordfire
