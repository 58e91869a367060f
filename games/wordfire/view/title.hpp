// The title screen, around its menu.
#pragma once

#include "wordfire/view/report.hpp"

namespace wordfire {

void draw_title(const Canvas& canvas, const Standings& standings, Language language, float seconds);

}  // namespace wordfire
