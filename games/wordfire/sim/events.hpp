// What the simulation tells the view, for its explosions and sounds.
#pragma once

#include "muster/schedule/messages.hpp"

#include "wordfire/sim/components.hpp"

namespace wordfire {

/// The result of a key press. `idle` is a Space or a Backspace with nothing to act on.
enum class Answer : std::uint32_t { good, slip, erased, idle, missed, fired };

struct Answered {
  Answer answer = Answer::idle;
  Vec2 toward;  ///< Where the enemy is, for `good` and `fired`.
};
MUSTER_EVENT(Answered, answer, toward);

enum class Harm : std::uint32_t { armour, word, layer, death };

struct Harmed {
  Harm harm = Harm::word;
  Kind kind = Kind::plain;
  Vec2 at;
  std::uint32_t points = 0;  ///< What a death pays.
};
MUSTER_EVENT(Harmed, harm, kind, at, points);

/// An enemy has reached the defence line.
struct Breached {
  Vec2 at;
};
MUSTER_EVENT(Breached, at);

struct WaveAnnounced {
  std::uint32_t wave = 0;
};
MUSTER_EVENT(WaveAnnounced, wave);

}  // namespace wordfire
