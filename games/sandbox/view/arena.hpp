// The walled field and the pills in it, under a camera that the player moves.
#pragma once

#include "muster/draw/camera.hpp"
#include "muster/view/view.hpp"

#include "sandbox/sim/pills/scene.hpp"

namespace sandbox {

class Arena {
 public:
  explicit Arena(const PillsScene& scene);

  // Remembers where pills and units are.
  void before_tick(const World& world, Executor& executor) { tween_.remember<Position>(world, executor); }
  const Tween& tween() const { return tween_; }

  // While the player commands, the left and right buttons are not the camera's.
  void move_camera(const Frame& frame, bool commanding) {
    commanding ? camera(frame).update(frame.input) : camera(frame).OrbitCamera::update(frame.input);
  }
  StrategyCamera& camera(const Frame& frame);

  void draw(const Frame& frame, DrawList& list);
  std::optional<Box> locate(const Frame& frame, const Camera& camera, Entity pill) const;

 private:
  void draw_walls(Box field, DrawList& list) const;

  Model pill_;
  Model wall_;
  float pill_radius_;
  Tween tween_;
  std::optional<StrategyCamera> camera_;
};

}  // namespace sandbox
