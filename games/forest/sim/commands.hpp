// What a player can do in a match. People, scripts and bots all go through these.
#pragma once

#include "forest/sim/state.hpp"

namespace forest {

struct PlaceUnit {
  static constexpr std::string_view name = "place";
  std::uint32_t player = 0;
  Cell cell;
  std::string unit;
};

struct SellUnit {
  static constexpr std::string_view name = "sell";
  std::uint32_t player = 0;
  Cell cell;
};

struct Reinforce {
  static constexpr std::string_view name = "reinforce";
  std::uint32_t player = 0;
  Cell cell;
};

struct MoveUnit {
  static constexpr std::string_view name = "move";
  std::uint32_t player = 0;
  Cell cell;
  Cell to;
};

struct Undo {
  static constexpr std::string_view name = "undo";
  std::uint32_t player = 0;
};

struct BuyUpgrade {
  static constexpr std::string_view name = "upgrade";
  std::uint32_t player = 0;
  std::string upgrade;
};

struct Blast {
  static constexpr std::string_view name = "blast";
  std::uint32_t player = 0;
};

struct Reload {
  static constexpr std::string_view name = "reload";
  Rules rules;
};

Refusal carry_out(World& world, const PlaceUnit& command);
Refusal carry_out(World& world, const SellUnit& command);
Refusal carry_out(World& world, const Reinforce& command);
Refusal carry_out(World& world, const MoveUnit& command);
Refusal carry_out(World& world, const Undo& command);
Refusal carry_out(World& world, const BuyUpgrade& command);
Refusal carry_out(World& world, const Blast& command);
Refusal carry_out(World& world, const Reload& command);

void add_match_commands(CommandTable& table, const Rules& rules);

}  // namespace forest
