// The tile world's keys, and the two systems that run in each frame: the camera, then rendering.
#pragma once

#include "explore/sim/scene.hpp"
#include "explore/view/actor_sprites.hpp"
#include "explore/view/hud.hpp"
#include "explore/view/map_reloader.hpp"
#include "explore/view/sounds.hpp"

namespace explore {

class ExploreView : public View {
 public:
  explicit ExploreView(const ExploreScene& scene);

  static void check_assets(const ExploreScene& scene);

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override { actors_.before_tick(world, executor); }
  void after_tick(const World& world, EventLog events) override;
  void after_jump(const World& world) override;
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;
  void play_sounds(const Frame& /*frame*/, SoundList& list) override { sounds_.play(list); }
  void dump(const Frame& frame, JsonWriter& json) const override;

 private:
  struct Burst {
    Box around;
    double start = 0;
  };

  Camera2D camera_on(const Frame& frame, Vec2 player) const;
  void steer_by_keys(const Frame& frame);
  void walk_by_mouse(const Frame& frame);
  void control_talk(const Frame& frame);
  void render(const Frame& frame, const Camera2D& camera, DrawList& list);
  void draw_blank_ground(const Camera2D& camera, Vec2 size, DrawList& list) const;
  void draw_marks(const Frame& frame, const Camera2D& camera, Overlay& overlay) const;
  void show_screen(const Frame& frame, Ui& ui, Atlas& atlas);

  ActorSprites actors_;
  Picture chequer_;
  Sounds sounds_;
  Narrator narrator_;
  std::optional<Atlas> atlas_;
  std::optional<MapReloader> reloader_;

  float zoom_;
  Vec2 steered_;
  std::uint64_t steered_at_ = UINT64_MAX;
  bool steered_by_past_ = false;
  std::optional<float> held_seconds_;  // since the mouse, which is still down, last sent the player somewhere
  std::uint64_t warned_of_ = 0;        // the hash of the last map
  Box minimap_;                        // on the screen
  bool minimap_shown_ = true;
  bool keys_shown_ = true;

  enum class Screen { none, journal, ending };
  Screen screen_ = Screen::none;
  bool has_ended_ = false;  // and the player has been told
  MenuState menu_;
  ListState journal_;
  std::optional<Burst> burst_;
  double arrived_at_ = -1;  // on this map, in the game's seconds
};

}  // namespace explore
