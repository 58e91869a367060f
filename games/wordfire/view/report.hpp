// The end screen, and the table of best scores.
#pragma once

#include "wordfire/view/scores.hpp"
#include "wordfire/view/screens.hpp"

namespace wordfire {

struct BestScores {
  std::vector<Score> best;
  std::optional<std::size_t> rank;  // The place in `best` of the game that has just ended.
};

void draw_best_scores(Ui& ui, Box box, const BestScores& best_scores, Language language);

void draw_report(Ui& ui, const World& world, const BestScores& best_scores, Language language);

}  // namespace wordfire
