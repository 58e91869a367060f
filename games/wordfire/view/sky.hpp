// What lies behind the game: nebulae, drifting stars, and the planet that is being defended.
#pragma once

#include "wordfire/view/canvas.hpp"

namespace wordfire {

/// `starlight` is from 0 to 1. Behind bare text, bright stars would read as accents.
void draw_sky(const Canvas& canvas, float seconds, float starlight);

/// `alarm`, from 0 to 1, turns the defence line red.
void draw_planet(const Canvas& canvas, float alarm);

}  // namespace wordfire
