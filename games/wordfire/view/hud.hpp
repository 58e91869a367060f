// What the player sees of their own state: the turret, the typed line, lives, score, streak and wave.
#pragma once

#include "wordfire/sim/word_list.hpp"
#include "wordfire/view/effects.hpp"

namespace wordfire {

class Hud {
 public:
  void note(EventLog events, float now);

  // `target` is the position of the enemy whose word is being typed.
  void draw(const Ui& ui, const World& world, std::string_view composing, Language language,
            std::optional<Vec2> target, float now);

 private:
  void draw_line(const Ui& ui, std::string_view typed, std::string_view composing, bool on_target,
                 float now) const;

  Vec2 aim_{0, -1};
  Vec2 wanted_aim_{0, -1};
  float drawn_ = 0;
  float pressed_ = Effects::long_ago;
  float slipped_ = Effects::long_ago;
};

}  // namespace wordfire
