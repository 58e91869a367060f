// The ready-made screen for the player's settings and keys.
#pragma once

#include "muster/runner/program.hpp"

#include "host/runner/screens/dialog.hpp"

namespace muster::running {

// Gives `action` that binding. One that is in use with it, and had one of those keys, gets the key that is
// given up.
void rebind(InputBindings& bindings, std::span<const ActionGroup> groups, const InputAction& action,
            const InputBinding& wanted);

class SettingsScreen {
 public:
  // The keys of the game with that title come first.
  SettingsScreen(const Program& program, std::string_view game);

  // Returns false when the player wants to go back.
  bool show(const Frame& frame, Overlay& overlay);

 private:
  // A heading if it has no action.
  struct Row {
    std::size_t group = 0;
    std::optional<InputAction> action;
  };

  // The screen is waiting for the player to press something.
  struct Capture {
    InputAction action;
    bool for_pad = false;
    float seconds_left = 5;
  };

  void show_general(const Frame& frame, Ui& ui) const;
  void show_row(const Frame& frame, Ui& ui, const Row& row);
  void capture(const Frame& frame);

  std::span<const Translation> languages_;
  std::vector<ActionGroup> groups_;  // the engine's is the last
  std::vector<Row> rows_;
  MenuState menu_;
  ListState list_;
  std::size_t tab_ = 0;
  std::optional<Capture> capture_;
};

}  // namespace muster::running
