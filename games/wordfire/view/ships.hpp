// The shapes of enemies, shots and the player's turret.
#pragma once

#include "wordfire/view/style.hpp"

namespace wordfire {

Color color_of(Kind kind);

// `size` is 1 for a ship at its full size. `seconds` moves its flames and turning parts.
void draw_hull(const Ui& ui, Kind kind, Vec2 at, float size, float seconds);

// A row of cells of which `left` are lit, or one gauge where they would be too many.
void draw_gauge(const Ui& ui, Box box, std::uint32_t left, std::uint32_t full, Color color);

void draw_shot(const Ui& ui, Vec2 at, Vec2 velocity);

// `aim` has length 1. `recoil` runs from 1, just after a key, to 0.
void draw_turret(const Ui& ui, Vec2 aim, float recoil);

}  // namespace wordfire
