// The player's choice of language and word list, their best scores, and starting the next game.
#pragma once

#include "muster/view/view.hpp"

#include "wordfire/sim/scene.hpp"
#include "wordfire/view/report.hpp"

namespace wordfire {

class GameSetup {
 public:
  explicit GameSetup(const TypingScene& scene);

  // Reads the player's data folder, once. A run without a window never does. At the title it also brings back
  // the last choices, unless the command line or a settings file has its own.
  void open(const Frame& frame, bool at_title);

  Language language() const { return chosen_.language; }
  std::string list_name() const;

  // Whether the choices are still those of the scene being played.
  bool unchanged() const;

  void step_language(GameShell& shell, int step);
  void step_words(GameShell& shell, int step);

  // Asks for a new game with the choices. If their files cannot be used, it leaves a notice instead.
  enum class Start { title, game, practice };
  void start(const Frame& frame, Start where);

  // Adds the game to the player's records, once.
  void record(const Frame& frame);

  const BestScores& best_scores() const { return best_scores_; }
  const History& history() const { return history_; }
  const std::string& practised() const { return played_->practice; }
  const std::optional<Notice>& notice() const { return notice_; }

  // Tells the player which folder their own word lists go in.
  Notice own_lists_hint() const { return {phrases::own_lists, lists_folder_.string()}; }
  Notice practice_hint() const;

 private:
  void recall_choices(const GameShell& shell);
  void show_scores();

  const TypingSettings* played_;
  TypingSettings chosen_;
  std::filesystem::path lists_folder_;
  std::optional<ScoreFile> scores_;
  BestScores best_scores_;
  History history_;
  std::optional<Notice> notice_;
  bool opened_ = false;
  bool recorded_ = false;
};

}  // namespace wordfire
