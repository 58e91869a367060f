// Finding the player's way to a place that was clicked.
#pragma once

#include "explore/sim/terrain.hpp"

namespace explore {

/// For `Steering::route`. It brings the player's middle to `goal`, or as near as can be reached, through
/// doors that they can open and round the ways that they were not sent to. It looks no further than 64 tiles
/// or so.
std::vector<Vec2> route_to(const World& world, Vec2 goal);

}  // namespace explore
