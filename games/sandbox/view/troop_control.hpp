// Selecting a team's units, and giving them orders with the right button.
#pragma once

#include "muster/view/selection.hpp"
#include "muster/view/view.hpp"

#include "battle/view/unit_renderer.hpp"
#include "sandbox/sim/skirmish/orders.hpp"

namespace sandbox {

class TroopControl {
 public:
  // `input` lacks what the interface has taken.
  void control(const Frame& frame, const Input& input, const Camera& camera, const Ground& ground,
               std::uint32_t team);

  // Marks the selected units, and where the last order sent them.
  void draw(const Frame& frame, UnitRenderer& renderer, const Tween& tween, DrawList& list);

  Selection& selection() { return selection_; }

 private:
  Selection selection_;
  Vec2 sent_to_;
  float mark_seconds_ = 0;
};

}  // namespace sandbox
