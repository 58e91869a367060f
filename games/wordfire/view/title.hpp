// The title screen, around its menu.
#pragma once

#include "wordfire/view/report.hpp"

namespace wordfire {

void draw_title(Ui& ui, const Standings& standings, Language language, float seconds);

}  // namespace wordfire
