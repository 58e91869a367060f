// The commands that tell units where to go, and raise walls in their way.
#pragma once

#include "muster/scene/entity_list.hpp"

#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {

struct Order {
  static constexpr std::string_view name = "order";
  std::uint32_t team = 0;
  std::optional<Vec2> to = {};
  std::optional<Box> box = {};
  std::optional<EntityList> units = {};
  OrderMode mode = OrderMode::attack;
  std::optional<std::uint32_t> player = {};

  std::uint32_t seat = 0;  ///< Follows from `player` and `team`.
};

struct SetWalls {
  static constexpr std::string_view name = "wall";
  Box box;
  bool on = true;
};

/// It takes no notice of the order's player.
Refusal give_order(World& world, const Order& order);

/// In a siege every player has the defenders, and walls are built, not set.
void add_order_commands(CommandTable& table, bool is_siege);

}  // namespace sandbox
