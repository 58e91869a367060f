// Siege in a window.
#pragma once

#include "battle/view/unit_renderer.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "sandbox/view/siege/fort_models.hpp"
#include "sandbox/view/siege/hud.hpp"
#include "sandbox/view/siege/land.hpp"
#include "sandbox/view/siege/sounds.hpp"
#include "sandbox/view/troop_control.hpp"

namespace sandbox {

class SiegeView final : public View {
 public:
  explicit SiegeView(const SkirmishScene& scene) : units_(load_unit_models(scene.looks(), warning_)) {}

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override {
    tween_.remember<Position>(world, executor);
  }
  void after_tick(const World& world, EventLog events) override;
  void after_jump(const World& world) override;
  void draw(const Frame& frame, DrawList& list) override;
  void play_sounds(const Frame& frame, SoundList& list) override {
    list.listener = listener_of(camera(frame).camera(), frame.input.size);
    sounds_.play(frame.input.seconds, list);
  }
  bool keep_paused() override { return hud_.paused = true; }
  std::string game_title() const override { return "Siege"; }
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;

 private:
  StrategyCamera& camera(const Frame& frame);
  void command(const Frame& frame);
  void show_interface(const Frame& frame, DrawList& list);

  std::string warning_;
  UnitRenderer units_;
  Tween tween_;
  std::optional<StrategyCamera> camera_;
  Land land_;
  FortModels fort_;
  SiegeSounds sounds_;
  TroopControl troops_;
  SiegeHudState hud_;
  bool has_window_ = false;
  bool mouse_on_interface_ = false;
  bool was_over_ = false;
  std::size_t rejections_seen_ = 0;
};

}  // namespace sandbox
