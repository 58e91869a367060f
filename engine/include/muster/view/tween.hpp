// Smooth motion at any frame rate, by drawing entities between where they were and where they are.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster {

class Tween {
 public:
  /// Remembers the `at` field of each entity's `Position`. Call it from View::before_tick.
  template <Component Position>
  void remember(const World& world, Executor& executor) {
    before_.resize(world.storage().entities().slots());
    world.each(executor, [before = before_.data()](Entity entity, const Position& position) {
      before[entity.index] = {position.at, entity.generation};
    });
  }

  /// `part` of the way from the remembered place to `now`. An entity that is newer than the memory is at
  /// `now`.
  Vec2 at(Entity entity, Vec2 now, float part) const {
    if (entity.index >= before_.size() || before_[entity.index].generation != entity.generation) return now;
    return lerp(before_[entity.index].at, now, part);
  }

 private:
  struct Place {
    Vec2 at;
    std::uint32_t generation = 0;
  };

  std::vector<Place> before_;
};

}  // namespace muster
