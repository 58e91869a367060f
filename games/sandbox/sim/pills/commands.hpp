// What a player or a script can do to pills.
#pragma once

#include "sandbox/sim/pills/components.hpp"

namespace sandbox {

struct SpawnPills {
  static constexpr std::string_view name = "spawn_pills";
  std::uint32_t count = 1;
};

struct SpawnPill {
  static constexpr std::string_view name = "spawn_pill";
  Vec2 position;
  Vec2 direction;
};

struct RemovePills {
  static constexpr std::string_view name = "remove_pills";
  std::uint32_t count = 1;
};

struct SetCollisions {
  static constexpr std::string_view name = "collisions";
  bool on = false;
};

void add_pill_commands(CommandTable& table);

}  // namespace sandbox
