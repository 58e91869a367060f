// The tile world's keys, and the two systems that run in each frame: the camera, then rendering.
#pragma once

#include "explore/sim/scene.hpp"
#include "explore/view/actor_sprites.hpp"
#include "explore/view/hud.hpp"
#include "explore/view/map_reloader.hpp"

namespace explore {

class ExploreView : public View {
 public:
  explicit ExploreView(const ExploreScene& scene);

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override { actors_.before_tick(world, executor); }
  void after_tick(const World& world, EventLog events) override;
  void after_jump(const World& world) override;
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;
  void play_sounds(const Frame& frame, SoundList& list) override;
  void dump(const Frame& frame, JsonWriter& json) const override;

 private:
  struct Burst {
    Box around;
    double start = 0;
  };

  Camera2D camera_on(const Frame& frame, Vec2 player) const;
  void render(const Frame& frame, const Camera2D& camera, DrawList& list);
  void draw_blank_ground(const Camera2D& camera, DrawList& list) const;
  void draw_burst(const Frame& frame, const Camera2D& camera, Overlay& overlay) const;
  void announce(Message message, double from, double seconds);

  ActorSprites actors_;
  Picture chequer_;
  Sound chime_;
  Sound fanfare_;
  std::optional<tiles::MapArt> art_;
  std::optional<Hud> hud_;
  std::optional<MapReloader> reloader_;

  float zoom_;
  Vec2 steered_;
  std::uint64_t steered_at_ = UINT64_MAX;
  bool steered_by_past_ = false;
  bool minimap_shown_ = true;
  bool keys_shown_ = true;

  Message message_;
  double message_until_ = -1;
  std::optional<Burst> burst_;
  const Sound* cue_ = nullptr;
};

}  // namespace explore
