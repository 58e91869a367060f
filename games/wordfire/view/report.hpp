// The end screen, and the table of best scores.
#pragma once

#include "wordfire/view/menu.hpp"
#include "wordfire/view/scores.hpp"

namespace wordfire {

struct Standings {
  std::vector<Score> best;
  std::optional<std::size_t> rank;  ///< Of the game that has just ended.
};

void draw_standings(const Canvas& canvas, Box box, const Standings& standings, Language language);

void draw_report(const Canvas& canvas, const World& world, const Standings& standings, Language language);

}  // namespace wordfire
