// The ground that pills and units share. A Vec2's `y` is the scene's z.
#pragma once

#include "muster/scene/state_check.hpp"

namespace battle {

using namespace muster;
MUSTER_SAVED_NAMESPACE("happy_forest");

struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);

struct Speed {
  float value = 0;
};
MUSTER_COMPONENT(Speed, value);

struct Field {
  Box area;
};
MUSTER_SINGLETON(Field, area);

/// Pills and units together. It is under the engine's limit, which leaves room for prefabs.
inline constexpr std::uint32_t crowd_limit = 32'000'000;

inline constexpr Number coordinate{-1e6, 1e6};

struct FieldSettings {
  Vec2 size{50, 100};
  std::vector<Box> walls;

  Box area() const;
};

void describe(Form& form, FieldSettings& field);

/// The line must have a point at least.
float distance_to_line(std::span<const Vec2> line, Vec2 point);

/// For Scene::check. `area` is what the settings give.
void examine_field(StateCheck& state, Box area);

/// Refuses `count` more entities if they would pass the crowd limit.
Refusal check_room(const World& world, std::size_t count);

}  // namespace battle
