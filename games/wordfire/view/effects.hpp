// Explosions and shaking. Each is only a place and a start time, from which its particles are computed.
#pragma once

#include "wordfire/sim/events.hpp"
#include "wordfire/view/style.hpp"

namespace wordfire {

// Falls from 1 at `start` to 0 after `seconds`.
constexpr float fading(float now, float start, float seconds) {
  return clamp(1 - (now - start) / seconds, 0, 1);
}

class Effects {
 public:
  static constexpr float long_ago = -1000;

  void note(EventLog events, float now);
  void draw(const Ui& ui, float now) const;

  // The offset of the screen shake.
  Vec2 shake(float now) const;

  // The strength of the red flash: 1 when a life has just been lost, fading to 0.
  float alarm(float now) const { return fading(now, breached_, 0.9F); }

 private:
  struct Explosion {
    Vec2 at;
    float start;
    float reach;
    Color color;
    std::uint32_t points;
    std::uint64_t serial;

    float seconds() const { return 0.3F + reach / 160; }
  };

  void explode(Vec2 at, float now, float reach, Color color, std::uint32_t points = 0);
  static void draw(const Ui& ui, const Explosion& explosion, float now);

  std::vector<Explosion> explosions_;
  std::uint64_t exploded_ = 0;
  float breached_ = long_ago;
};

}  // namespace wordfire
