// The ready-made screens that save a game under a name, and that list, open and delete saves.
#pragma once

#include "host/runner/screens/dialog.hpp"

namespace muster::running {

class SavesScreen {
 public:
  // It saves the game of that title or, with none, loads any. Over a game that would be lost, it asks first.
  SavesScreen(std::optional<std::string> saved_game, bool over_game)
      : saved_game_(std::move(saved_game)), over_game_(over_game) {}

  // Returns false when the player has saved, or wants to go back.
  bool show(const Frame& frame, Overlay& overlay);

 private:
  // Returns whether it has asked for the save.
  bool show_name(const Frame& frame, Ui& ui, std::span<const StoredSave* const> saves);
  void show_row(const Frame& frame, Ui& ui, const StoredSave& save);

  std::optional<std::string> saved_game_;
  bool over_game_;
  std::optional<LineEdit> name_;
  MenuState menu_;
  ListState list_;
  std::filesystem::path to_delete_;
  std::filesystem::path to_load_;
};

}  // namespace muster::running
