// What lies around a game: the choice of language and word list, best scores, and starting the next game.
#pragma once

#include "muster/view/view.hpp"

#include "wordfire/sim/scene.hpp"
#include "wordfire/view/report.hpp"

namespace wordfire {

class Lobby {
 public:
  explicit Lobby(const TypingScene& scene);

  /// Reads the player's data folder, once. A run without a window never does.
  void open();

  Language language() const { return chosen_.language; }
  std::string list_name() const;

  /// Whether the choices are still those of the scene being played.
  bool unchanged() const;

  void step_language(int step);
  void step_words(int step);

  /// Asks for a new game with the choices. If their files cannot be used, it leaves a notice instead.
  void start(const Frame& frame, bool at_title);

  /// Enters the game's score, once.
  void record(const World& world);

  const Standings& standings() const { return standings_; }
  const std::optional<Notice>& notice() const { return notice_; }

  /// Where to put word lists.
  Notice own_lists_hint() const { return {phrases::own_lists, lists_folder_.string()}; }

 private:
  void show_scores();

  const TypingSettings* played_;
  TypingSettings chosen_;
  std::filesystem::path lists_folder_;
  std::optional<ScoreFile> scores_;
  Standings standings_;
  std::optional<Notice> notice_;
  bool opened_ = false;
  bool recorded_ = false;
};

}  // namespace wordfire
