// The adventure's rules: what opens a door, what a person says and gives, where a way leads, and when it
// ends.
#pragma once

#include "explore/sim/terrain.hpp"

namespace explore {

inline Box player_square(const World& world) {
  const Entity player = world.singleton<Quest>().player;
  return square_at(world.get<Position>(player).at, world.get<Body>(player).side);
}

/// How near the player must be to read a sign or to talk.
inline float reach_on(const tiles::Map& map) { return static_cast<float>(map.layout.tile_width) * 0.75F; }

/// The names in that property of which the player has found no treasure. Treasures are never used up.
std::vector<std::string_view> still_missing(const World& world, const tiles::Object& object,
                                            std::string_view property);

/// The index of the nearest person within reach.
std::optional<std::uint32_t> person_near(const World& world);

/// The tick in which the person who `ends` it was helped or, if nobody does, the last treasure was found.
std::optional<std::uint64_t> ended_at(const World& world);

// These are systems.
void open_doors(World& world, Events<Opened> openings);
void talk(World& world, Events<Spoke> speeches, Events<Found> finds);
void travel(World& world, Events<Travelled> journeys);

}  // namespace explore
