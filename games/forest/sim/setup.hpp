// The settings that give a match its shape, and stay as they are until it ends.
#pragma once

#include "battle/sim/armies.hpp"
#include "forest/sim/map.hpp"

namespace forest {

struct Setup {
  std::uint32_t team_size = 1;
  std::vector<Bot> bots;
  Bot other_bots = Bot::none;
  std::string map;
  std::vector<Map> maps;
  Grid grid;
  std::uint32_t blasts = 0;
  bool attackable_bases = false;
  bool formation = false;
  FieldSettings field;
  ArmySettings army;

  Box area() const { return army.fit(field.area()); }
  Bot bot_of(std::size_t player) const { return player < bots.size() ? bots[player] : other_bots; }
  std::int32_t wave_ticks() const;
  const Map& chosen_map() const { return maps[find_id(maps, map)]; }
  Lane lane() const { return lane_of(chosen_map(), area(), grid); }

  /// Armies that are there from the start need open ground.
  bool has_obstacles() const { return formation && army.units == 0 && !chosen_map().obstacles.empty(); }
};

void describe(Form& form, Setup& setup);

}  // namespace forest
