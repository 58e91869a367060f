// Saves a game every so often. A frame pays only for a copy of the world, and another thread does the rest.
#pragma once

#include <future>

#include "host/runner/session/running_game.hpp"

namespace muster::running {

// For any stored save. A name that is too long is cut.
SaveLabel save_label(std::string name, std::string game, const Image& thumbnail);

class Autosaver {
 public:
  // Counts time in which the game has run, and says whether a save is due.
  bool is_due_after(float seconds, int period) {
    played_ += seconds;
    return period > 0 && played_ >= static_cast<float>(period) && !writing_.valid();
  }

  // For a new game.
  void restart() { played_ = 0; }

  void begin(const RunningGame& game, const std::string& program, const std::string& name, Image thumbnail);

  // Whether a save has been written since the last call. Throws if one has failed.
  bool has_finished(bool wait = false);

 private:
  float played_ = 0;
  SaveDraft draft_;
  std::future<void> writing_;  // last, so that it is waited for before the draft goes
};

}  // namespace muster::running
