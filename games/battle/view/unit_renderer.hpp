// Draws units: a crowd for each type, team and pose.
#pragma once

#include "muster/view/view.hpp"

#include "battle/sim/components.hpp"
#include "battle/view/unit_model.hpp"

namespace battle {

class UnitRenderer {
 public:
  // Takes one model for each unit type.
  explicit UnitRenderer(std::vector<UnitModel> unit_models);

  UnitModel& unit_model(std::size_t type) { return unit_models_[type]; }

  // Puts one figure in the next `draw`.
  void add(std::size_t type, std::uint32_t team, Pose pose, const Instance& instance);

  // Adds every unit in the world, walking or striking, and turned the way it goes or fights. With `is_shown`,
  // it adds only those that it allows.
  void add_units(
      const Frame& frame, const Tween& tween,
      FunctionRef<bool(Vec2 at, Team)> is_shown = [](Vec2 /*at*/, Team /*team*/) { return true; });

  // For View::locate. None if the entity is no unit.
  std::optional<Box> locate(const Frame& frame, const Camera& camera, const Tween& tween,
                            Entity entity) const;

  // Moves the units that were added since the last call into the draw list.
  void draw(DrawList& list);

 private:
  std::vector<UnitModel> unit_models_;
  std::vector<std::vector<Instance>> groups_;  // by type, then team, then pose
};

}  // namespace battle
