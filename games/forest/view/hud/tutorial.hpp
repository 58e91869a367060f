// The first match's lessons. Each asks for one thing, and ends when the player has done it.
#pragma once

#include "forest/view/hud/hud.hpp"

namespace forest {

enum class Lesson { front, back, drag, hurry, study, answer, report, tier, reinforce };

// Begins it for someone who has never finished or skipped it, in a new match of their own against the
// computer.
void begin_tutorial(const Frame& frame, const Setup& setup, HudState& state);

// Notes what the player has done, and moves on. Call it once a frame, after the HUD.
void advance_tutorial(Hud& hud);
void end_tutorial(const Frame& frame, HudState& state);
bool was_taught(const Frame& frame);
void forget_tutorial(const Frame& frame);

// The first lessons have all the time that they need.
bool holds_the_clock(const HudState& state);

// Whether that lesson is being shown. One waits, unseen, until the match allows it.
bool beckons(const Hud& hud, Lesson lesson);

// The row of the player's grid, and the card, that the lesson asks for.
std::optional<std::int32_t> beckoned_row(const Hud& hud);
std::optional<std::size_t> beckoned_type(const Hud& hud);

// Empty if no lesson is being shown.
std::string lesson_text(const Hud& hud);

}  // namespace forest
