// Finding a way down the field on which a new enemy never covers another.
#pragma once

#include "muster/core/random.hpp"

#include "wordfire/sim/components.hpp"

namespace wordfire {

/// A place at the top for an enemy with this room and speed, or none while every lane is taken. Enemies fall
/// straight and steadily, so their whole future is known.
std::optional<Vec2> free_lane(const World& world, Box room, float speed, Random& random);

}  // namespace wordfire
