// Reading a map together with all that its ways lead to.
#pragma once

#include "explore/sim/terrain.hpp"

namespace explore {

inline constexpr std::size_t most_maps = 64;

/// Throws InputError, also for a name in a door, a person or a way that nothing has.
Terrain read_linked_maps(const std::filesystem::path& first);
Terrain built_in_maps();

/// Where a way of that map leads: a map's number, and the object there, or null for its spawn.
struct Destination {
  std::uint32_t map = 0;
  const tiles::Object* object = nullptr;
};

/// Empty if there is no such map or object.
std::optional<Destination> destination_of(const Terrain& terrain, std::uint32_t from,
                                          const tiles::Object& way);

}  // namespace explore
