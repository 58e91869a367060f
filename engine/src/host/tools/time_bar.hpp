// The bar along the bottom: the timeline, its buttons and keys, and any notes on a replay.
#pragma once

#include "muster/ui/ui.hpp"

#include "host/tools/time_control.hpp"

namespace muster::tools {

class TimeBar {
 public:
  // Where it lies in a Ui of this size.
  static Box place(Vec2 size) { return {{8, size.y - 66}, size - Vec2{8, 6}}; }

  void read_keys(const Input& input, TimeControl& time_control);

  // Notes lie above it, and end left of `notes_end`. Returns whether the player chose to resume from here.
  bool show(Ui& ui, TimeControl& time_control, float notes_end, bool inspecting);

  // What the notes took above it in the last `show`.
  float notes_height() const { return notes_height_; }

  // Whether the timeline is being dragged, during which the game stands still.
  bool scrubbing() const { return drag_.active(); }

 private:
  void show_timeline(Ui& ui, Box box, TimeControl& time_control);

  Drag drag_;
  float held_seconds_ = 0;
  float notes_height_ = 0;
};

}  // namespace muster::tools
