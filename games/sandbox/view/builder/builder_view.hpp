// The battle builder as a player sees and hears it.
#pragma once

#include "sandbox/sim/skirmish/scene.hpp"
#include "sandbox/view/builder/hud.hpp"
#include "sandbox/view/music.hpp"
#include "sandbox/view/troop_control.hpp"
#include "sandbox/view/wall_model.hpp"

namespace sandbox {

class BuilderView final : public View {
 public:
  explicit BuilderView(const SkirmishScene& scene);

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override {
    tween_.remember<Position>(world, executor);
  }
  void after_tick(const World& world, EventLog events) override;
  void after_jump(const World& world) override;
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override {
    return units_.locate(frame, list, tween_, entity);
  }
  void play_sounds(const Frame& frame, SoundList& list) override;
  std::string game_title() const override { return "Battle builder"; }

 private:
  OrbitCamera& camera(const Frame& frame);
  void paint(const Frame& frame, const Input& input);
  void command(const Frame& frame, const Input& input);

  std::span<const TroopType> types_;
  std::string warning_;
  UnitRenderer units_;
  Tween tween_;
  WallModel walls_{2.6F};
  WallModel fences_{0.9F, true};
  TroopControl troops_;
  std::optional<OrbitCamera> camera_;
  Box framed_;  // the field that the camera was made for
  BuilderHudState hud_;
  std::optional<Vec2> brush_at_;
  std::optional<Vec2> stroke_;  // where the one under way has got to
  bool mouse_on_interface_ = false;
  std::size_t rejections_seen_ = SIZE_MAX;
  std::pair<BattlePhase, std::uint64_t> seen_;  // the phase, and when that battle began

  Music music_ = battle_music();
  Sound horn_;
  Sound fanfare_;
  Sound clash_;
  const Sound* cue_ = nullptr;
  std::optional<Vec2> fell_at_;
  Repeater clashes_{0.09F};
};

}  // namespace sandbox
