// The handle by which an entity is known.
#pragma once

#include "muster/core/reflect.hpp"

namespace muster {

/// A world holds at most this many entities, prefabs included.
inline constexpr std::size_t max_entities = std::size_t{1} << 25U;

/// Once its entity is destroyed, a handle is never valid again. The default one refers to nothing.
struct Entity {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  /// Whether it was ever given out; World::alive says whether its entity still exists.
  constexpr explicit operator bool() const { return generation != 0; }

  friend constexpr auto operator<=>(Entity, Entity) = default;
};
MUSTER_FIELDS(Entity, index, generation);

}  // namespace muster
