// A defender's moves, besides orders.
#pragma once

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

struct Build {
  static constexpr std::string_view name = "build";
  std::uint32_t player = 0;
  BuildingKind building = BuildingKind::wall;
  Vec2 at = {};
  std::optional<Vec2> from = {};
};

struct Demolish {
  static constexpr std::string_view name = "demolish";
  std::uint32_t player = 0;
  Box box = {};
};

struct Repair {
  static constexpr std::string_view name = "repair";
  std::uint32_t player = 0;
};

struct Recruit {
  static constexpr std::string_view name = "recruit";
  std::uint32_t player = 0;
  SiegeUnit unit = SiegeUnit::swordsman;
};

struct CallWave {
  static constexpr std::string_view name = "call_wave";
  std::uint32_t player = 0;
};

}  // namespace sandbox
