// The sprites that are not part of the map: the player, the creatures, the treasures, doors and people.
#pragma once

#include "muster/tile_view/map_art.hpp"
#include "muster/view/view.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

class ActorSprites {
 public:
  ActorSprites();

  void before_tick(const World& world, Executor& executor) { tween_.remember<Position>(world, executor); }
  void after_tick(const World& world, bool has_travelled);
  void after_jump(const World& world);

  // What an entity's sprite covers of the world.
  std::optional<Box> locate(const Frame& frame, Entity entity) const;

  // The player's square, where the frame shows it.
  Box player(const Frame& frame) const;

  Sprite2D player_sprite(const Frame& frame, const Camera2D& camera) const;

  // The sprites in view, with their shadows. They are valid until the next call.
  std::span<const Sprite2D> sprites(const Frame& frame, const Camera2D& camera, const tiles::MapArt& art);

 private:
  // The rows of the walker's sheet.
  enum class Facing { down, up, right, left };

  void add(const Sprite2D& sprite);

  Picture walker_;
  Picture shadow_;
  Tween tween_;
  Facing facing_ = Facing::down;
  std::vector<bool> faces_left_;  // by the creature's object
  std::vector<Sprite2D> sprites_;
};

}  // namespace explore
