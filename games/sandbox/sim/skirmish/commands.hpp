// What a player or a script can do in the battle sandbox.
#pragma once

#include "battle/sim/roster.hpp"

namespace sandbox {

using namespace battle;

struct SpawnUnit {
  static constexpr std::string_view name = "spawn_unit";
  std::uint32_t team = 0;
  std::size_t type = 0;
  std::optional<Vec2> position = {};
};

struct SpawnWave {
  static constexpr std::string_view name = "spawn_wave";
  std::uint32_t count = 20;
};

void add_battle_commands(CommandTable& table, std::span<const UnitType> types);

}  // namespace sandbox
