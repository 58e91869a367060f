// The player's choice of language and word list, their best scores, and starting the next game.
#pragma once

#include "muster/view/view.hpp"

#include "wordfire/sim/scene.hpp"
#include "wordfire/view/report.hpp"

namespace wordfire {

class GameSetup {
 public:
  explicit GameSetup(const TypingScene& scene);

  // Reads the player's data folder, once. A run without a window never does.
  void open();

  Language language() const { return chosen_.language; }
  std::string list_name() const;

  // Whether the choices are still those of the scene being played.
  bool unchanged() const;

  void step_language(int step);
  void step_words(int step);

  // Asks for a new game with the choices. If their files cannot be used, it leaves a notice instead.
  void start(const Frame& frame, bool at_title);

  // Adds the game's score to the best scores, once.
  void record(const World& world);

  const BestScores& best_scores() const { return best_scores_; }
  const std::optional<Notice>& notice() const { return notice_; }

  // Tells the player which folder their own word lists go in.
  Notice own_lists_hint() const { return {phrases::own_lists, lists_folder_.string()}; }

 private:
  void show_scores();

  const TypingSettings* played_;
  TypingSettings chosen_;
  std::filesystem::path lists_folder_;
  std::optional<ScoreFile> scores_;
  BestScores best_scores_;
  std::optional<Notice> notice_;
  bool opened_ = false;
  bool recorded_ = false;
};

}  // namespace wordfire
