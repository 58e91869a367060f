// Combat effects: projectiles, sparks, bursts, healing and health bars.
#pragma once

#include <deque>

#include "muster/draw/effects.hpp"

#include "battle/view/unit_renderer.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

class Effects {
 public:
  enum class Kind { spark, burst, healing, blast };

  struct Flash {
    Kind kind;
    glm::vec3 at;
    float radius;
    double born;  // In the game's seconds.
  };

  Effects();

  void add(const Flash& flash);
  void clear() {
    flashes_.clear();
    particles_.clear();
  }
  void before_tick(const World& world, Executor& executor);

  // The list must have its camera.
  void draw(const Frame& frame, UnitRenderer& unit_renderer, const Tween& units, DrawList& list);

  // For View::locate. None if the entity is no projectile.
  std::optional<Box> locate(const Frame& frame, const Camera& camera, Entity entity) const;

 private:
  void draw_flash(const Flash& flash, float age, PixelSize size, DrawList& list) const;
  void draw_projectiles(const Frame& frame, DrawList& list) const;

  std::deque<Flash> flashes_;
  ParticleBursts particles_;
  Picture cross_;
  Tween projectiles_;
  Model arrow_;
  Model ball_;
};

// The height at which a unit is hit, given its layer in the neighbour index: ground or air.
float chest_height(std::uint32_t layer);

}  // namespace forest
