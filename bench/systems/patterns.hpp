// Patterns of work that every game has, and that no shipped scene has on this scale. Each side builds the
// same world from the numbers here.
#pragma once

#include <memory>

#include "muster/schedule/transform.hpp"

#include "bench/contestant.hpp"

namespace bench::systems {

enum class Pattern {
  archetypes,
  many_systems,
  churn,
  transforms,
  changing_trees,
  set_by_handle,
  set_by_system
};

std::unique_ptr<Contestant> muster_pattern(Pattern pattern, muster::Executor& executor, muster::Simd simd);
[[gnu::visibility("default")]] std::unique_ptr<Contestant> entt_pattern(Pattern pattern);

/// The memory of the components in the pattern `archetypes`.
std::size_t muster_bytes_for_archetypes();

struct Place {
  float x, y, z;
};

struct Drift {
  float x, y, z;
};

inline Place place_of(std::uint32_t number) { return {static_cast<float>(number), 2, 3}; }
inline constexpr Drift first_drift{4, 5, 6};

inline void drift(Place& place, const Drift& by) {
  constexpr float dt = 1.0F / 60;
  place = {place.x + by.x * dt, place.y + by.y * dt, place.z + by.z * dt};
}

/// An entity has the tags of the bits of its number, modulo `combinations`.
namespace archetypes {
inline constexpr std::uint32_t entities = 100'000;
inline constexpr std::uint32_t combinations = 1000;
inline constexpr std::size_t tags = 10;
}  // namespace archetypes

/// Each entity has all the values, and tags as above. Each system eases one value toward another.
namespace many_systems {
inline constexpr std::uint32_t entities = 1000;
inline constexpr std::size_t tags = 4;
inline constexpr std::size_t values = 8;
inline constexpr std::size_t systems = 50;
constexpr std::size_t written_by(std::size_t system) { return system % values; }
constexpr std::size_t read_by(std::size_t system) { return (system + 1 + system / values) % values; }
inline Vec2 first_value(std::uint32_t entity, std::size_t value) {
  return {static_cast<float>(entity), static_cast<float>(value + 1)};
}
inline Vec2 eased(Vec2 own, Vec2 other) { return lerp(own, other, 0.001F); }
}  // namespace many_systems

/// When its life runs out, an entity is destroyed, and a new one is made in its place.
namespace churn {
inline constexpr std::uint32_t entities = 200'000;
inline constexpr std::uint32_t lifetime = 20;
struct Life {
  std::uint32_t left;
};
}  // namespace churn

/// Each tree is made whole, parents first, and has 1 + 3 + 9 + 27 entities. In `changing_trees`, the last
/// leaf is also replaced in every tick.
namespace transforms {
inline constexpr std::uint32_t trees = 2500;
inline constexpr int depth = 4;
inline constexpr int children = 3;
inline muster::Transform local_of(std::uint32_t number) {
  return {{static_cast<float>(number % 100), 1}, {0.6F, 0.8F}, 1.5F};
}
}  // namespace transforms

/// A thousandth of the healths change in each tick, and a watcher adds up those that have.
namespace changes {
inline constexpr std::uint32_t entities = 1'000'000;
inline constexpr std::uint32_t a_tick = 1000;
struct Health {
  std::uint32_t left;
};

/// The entity that a tick's `nth` change is to. Those of one tick differ.
inline std::uint32_t victim(std::uint64_t tick, std::uint32_t nth) {
  return static_cast<std::uint32_t>((tick * a_tick + nth) * 618'041 % entities);
}

/// For a system that goes over all of them.
struct Timer {
  std::uint32_t due;
};
inline Timer timer_of(std::uint32_t number) { return {victim(0, number) / a_tick}; }
}  // namespace changes

/// The fingerprint of a whole number.
inline std::uint64_t fingerprint_of(std::uint32_t number) {
  return fingerprint({std::bit_cast<float>(number)});
}

}  // namespace bench::systems
