// What lies behind the game: nebulae, drifting stars, and the planet that is being defended.
#pragma once

#include "wordfire/view/style.hpp"

namespace wordfire {

// `starlight` is from 0 to 1. Menus dim the stars, which would look like accents on their letters.
void draw_sky(const Ui& ui, float seconds, float starlight);

// `alarm`, from 0 to 1, turns the defence line red.
void draw_planet(const Ui& ui, float alarm);

}  // namespace wordfire
