// What a player or a script can do in the battle sandbox.
#pragma once

#include "sandbox/sim/skirmish/troop_type.hpp"

namespace sandbox {

struct SpawnUnit {
  static constexpr std::string_view name = "spawn_unit";
  std::uint32_t team = 0;
  std::size_t type = 0;
  std::optional<Vec2> position = {};
};

struct SpawnBlock {
  static constexpr std::string_view name = "spawn_block";
  std::uint32_t team = 0;
  std::uint32_t count = 1;
  Box box = {};
  std::size_t type = 0;
};

struct SpawnWave {
  static constexpr std::string_view name = "spawn_wave";
  std::uint32_t count = 20;
};

void add_battle_commands(CommandTable& table, std::span<const TroopType> types);

}  // namespace sandbox
