// Draws units, as a crowd for each type and team, with their health bars, their arrows and their dead.
#pragma once

#include "battle/sim/components.hpp"
#include "battle/view/unit_model.hpp"

namespace battle {

class UnitRenderer {
 public:
  // It may be called from several threads at once.
  using Filter = FunctionRef<bool(Vec2 at, Team)>;

  // Takes one model for each unit type.
  explicit UnitRenderer(std::vector<UnitModel> unit_models);

  UnitModel& unit_model(std::size_t type) { return unit_models_[type]; }

  // Lets those who have died fall.
  void after_tick(const World& world, EventLog events);
  void after_jump();

  // Draws every unit that `is_shown` allows, and the fallen. The list must have its camera.
  void draw(
      const Frame& frame, const Tween& tween, DrawList& list,
      Filter is_shown = [](Vec2 /*at*/, Team /*team*/) { return true; });

  // Puts one that is no entity, and stands idle, in the next `draw`.
  void add_figure(const Frame& frame, std::size_t type, std::uint32_t team, Instance instance);

  WorldBar health_bar(Unit unit, Team team, Vec2 at, float fill) const;

  // For View::locate. None if the entity is no unit.
  std::optional<Box> locate(const Frame& frame, const DrawList& list, const Tween& tween,
                            Entity entity) const;

 private:
  // What the loop over all units needs of a type and team.
  struct Group {
    const AnimatedModel* model = nullptr;
    float usual_speed = 1;  // at which its walk plays as it was made
    bool flying = false;
    bool shoots_at_once = false;
  };

  void animate(const Frame& frame, const Tween& tween, Filter is_shown);
  void add_crowds(Executor& executor, DrawList& list);
  void add_arrows(const Frame& frame, const Tween& tween, DrawList& list, Filter is_shown);

  std::vector<UnitModel> unit_models_;
  std::vector<Group> groups_;  // by type, then team
  CrowdAnimator animator_;
  FallenUnits fallen_;
  Model arrow_;

  std::vector<Instance> instances_;      // in the world's order
  std::vector<std::uint16_t> group_of_;  // of each instance; one past the last if it is not shown
  std::vector<std::size_t> places_;      // for each task and group
  std::vector<Instance*> crowds_;
  std::vector<Piece> arrows_;
  std::vector<std::pair<std::uint16_t, Instance>> figures_;  // with their groups
};

// How many pixels a length of 1 covers in the middle of the picture.
inline float pixels_per_unit(const Camera& camera, PixelSize size) {
  return camera.focal_length(size) / camera.distance;
}

}  // namespace battle
