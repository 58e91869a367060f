// Selecting units with the mouse, and keeping them in control groups, as a strategy game does.
#pragma once

#include "muster/draw/overlay.hpp"
#include "muster/ecs/world.hpp"
#include "muster/input/input.hpp"

namespace muster {

/// A click with the left button selects one entity, and a drag all in its box. With Shift, they are added.
/// Ctrl and a digit make the selection a control group, and the digit alone brings it back. It is no part of
/// the state.
class Selection {
 public:
  /// Is called with an entity that may be selected, and the pixel where it is.
  using Offer = FunctionRef<void(Entity, Vec2 pixel)>;

  /// Call it once a frame, with the left button forgotten while it is pressed on a panel. `list` offers all
  /// that the player may select, and is called only when the button is let go. The dead are dropped.
  void update(const Input& input, const World& world, FunctionRef<void(Offer)> list);

  /// Sorted.
  std::span<const Entity> entities() const { return entities_; }
  void select(std::vector<Entity> entities);

  /// Draws the box that is being dragged, if there is one.
  void draw(Overlay& overlay, Color color) const;

 private:
  void finish_drag(bool adds, FunctionRef<void(Offer)> list);
  Box box() const { return {min(drag_->low, drag_->high), max(drag_->low, drag_->high)}; }

  std::vector<Entity> entities_;
  std::array<std::vector<Entity>, 10> groups_;
  std::optional<Box> drag_;  // from where the button went down, to the mouse
};

}  // namespace muster
