// The saves that a game in a window makes: by key, by name, on leaving, and by the clock.
#pragma once

#include "host/runner/loop/player_window.hpp"
#include "host/runner/session/autosaver.hpp"
#include "host/runner/session/session.hpp"

namespace muster::running {

// A failure is shown to the player, and the game goes on.
class WindowSaves {
 public:
  explicit WindowSaves(PlayerWindow& player) : player_(&player) {}

  // These need the view to have drawn.
  void quick_save(Session& session);
  void save_as(Session& session, const std::string& name);
  void save_for_continue(Session& session);

  void quick_load(Session& session);

  // After a frame has been rendered. `seconds` is 0 unless the game has run in it.
  void autosave(Session& session, float seconds);

  // Before another game, or the end.
  void finish();

 private:
  // Empty if it has failed.
  std::string store(Session& session, SaveSlot slot, const std::string& name = {});
  void collect_autosave(bool wait);

  PlayerWindow* player_;
  Autosaver autosaver_;
};

}  // namespace muster::running
