// The end screen, and the table of best scores.
#pragma once

#include "wordfire/view/scores.hpp"
#include "wordfire/view/screens.hpp"

namespace wordfire {

struct Standings {
  std::vector<Score> best;
  std::optional<std::size_t> rank;  ///< Of the game that has just ended.
};

void draw_standings(Ui& ui, Box box, const Standings& standings, Language language);

void draw_report(Ui& ui, const World& world, const Standings& standings, Language language);

}  // namespace wordfire
