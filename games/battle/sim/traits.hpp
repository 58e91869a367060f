// Optional components that the battle systems heed. The sandbox's units have none of them.
#pragma once

#include "muster/spatial/neighbour_index.hpp"

#include "battle/sim/field.hpp"

namespace battle {

inline constexpr std::uint32_t team_count = 2;
inline constexpr std::array<std::string_view, team_count> team_names{"Blue", "Orange"};

struct Flying {};
MUSTER_TAG(Flying);

/// Indexes of units have a layer for each team's walkers and one for its flyers.
constexpr std::uint32_t layer_of(std::uint32_t team, bool flying) {
  return flying ? team + team_count : team;
}

constexpr Layers layers_of(std::uint32_t team) {
  return {(Layers::only(layer_of(0, false)) | Layers::only(layer_of(0, true))).bits << team % team_count};
}

/// For a unit that cannot hit every enemy.
struct Prey {
  std::uint32_t layer = 0;
};
MUSTER_COMPONENT(Prey, layer);

constexpr Layers prey_of(std::uint32_t team, const Prey* prey) {
  return prey != nullptr ? Layers::only(prey->layer) : layers_of(1 - team);
}

/// How far away it notices enemies.
struct Sight {
  float radius = 0;
};
MUSTER_COMPONENT(Sight, radius);

enum class DamageType : std::uint16_t { plain, swift, sharp, mighty };
inline constexpr std::array<std::string_view, 4> damage_type_names{"plain", "swift", "sharp", "mighty"};

/// For a weapon whose damage is not plain.
struct Edge {
  DamageType type = DamageType::plain;
};
MUSTER_COMPONENT(Edge, type);

constexpr DamageType type_of(const Edge* edge) { return edge != nullptr ? edge->type : DamageType::plain; }

struct Armour {
  std::array<float, damage_type_names.size()> shares{1, 1, 1, 1};

  /// How much of such damage gets through.
  float share_of(DamageType type) const { return shares[static_cast<std::size_t>(type)]; }
};
MUSTER_COMPONENT(Armour, shares);

/// For a weapon that fires projectiles, which `strike` leaves to another system.
struct Launcher {
  float speed = 0;
  float splash = 0;
  float against_air = 1;
};
MUSTER_COMPONENT(Launcher, speed, splash, against_air);

}  // namespace battle
