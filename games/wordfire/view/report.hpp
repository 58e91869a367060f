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

void draw_report(Ui& ui, const World& world, const BestScores& best_scores, Language language, bool practice);

inline constexpr std::size_t keys_practised = 5;

// What the player has done with one word list.
struct History {
  std::vector<Score> games;  // From the oldest.
  std::vector<KeyRecord> weakest_keys;
};

void draw_progress(Ui& ui, const History& history, std::string_view list_name, Language language);

}  // namespace wordfire
