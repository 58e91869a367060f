// The title screen, around its menu.
#pragma once

#include "wordfire/view/report.hpp"

namespace wordfire {

void draw_title(Ui& ui, const BestScores& best_scores, Language language, float seconds);

}  // namespace wordfire
