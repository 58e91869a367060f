// Happy Forest as a player sees and hears it.
#pragma once

#include "muster/core/files.hpp"

#include "forest/view/field/debris.hpp"
#include "forest/view/field/effects.hpp"
#include "forest/view/field/scenery.hpp"
#include "forest/view/hud/hud.hpp"
#include "forest/view/sounds.hpp"
#include "forest/view/unit_models.hpp"

namespace forest {

class ForestView final : public View {
 public:
  explicit ForestView(const ForestScene& scene);

  static void check_assets(const ForestScene& scene) { load_unit_models(scene.looks()); }

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override;
  void after_tick(const World& world, EventLog events) override;
  void after_jump(const World& world) override;
  bool keep_paused() override { return hud_state_.paused = true; }
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;
  void play_sounds(const Frame& frame, SoundList& list) override;

 private:
  // The match as it was after the last tick, to notice what has changed.
  struct LastTick {
    std::uint32_t waves = 0;
    std::uint32_t reloads = 0;
    std::size_t rejections = SIZE_MAX;  // so that those from before the first frame are not shown
    std::vector<Player> players;
    std::optional<double> ended_at;
  };

  FieldCamera& field_camera(const Frame& frame);
  void greet_player(const Frame& frame);
  void control_network_game(const Frame& frame);
  void read_keys(const Frame& frame);
  void move_camera(const Frame& frame);
  void reload(const Frame& frame);
  void restart(const Frame& frame);
  void update_unit_models(const World& world);
  void show_combat_events(const World& world, EventLog events, double time);
  void show_match_events(const World& world, double time);
  void draw_hud(const Frame& frame, DrawList& list);
  void draw_bars(Hud& hud) const;
  void draw_dialog(Hud& hud, bool party_is_over);

  const Setup* setup_;
  FieldLayout layout_;
  Scenery scenery_;
  std::string warning_;
  UnitModels unit_models_;
  UnitRenderer unit_renderer_;
  std::vector<std::string> type_ids_;
  Tween tween_;
  Effects effects_;
  Debris debris_;
  Sounds sounds_;
  std::optional<FieldCamera> field_camera_;
  std::optional<FileWatch> config_watch_;
  HudState hud_state_;
  Notice notice_;
  LastTick last_tick_;
  Dialog drawn_dialog_ = Dialog::none;
  bool has_greeted_ = false;
  bool drag_is_taken_ = false;  // the last click was on a panel or a grid
};

}  // namespace forest
