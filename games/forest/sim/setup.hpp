// The settings that give a match its shape, and stay as they are until it ends.
#pragma once

#include "battle/sim/armies.hpp"
#include "forest/sim/combat/lane.hpp"
#include "forest/sim/namespace.hpp"
#include "forest/sim/state.hpp"

namespace forest {

struct Map {
  std::string id;
  std::string name;
  std::vector<Vec2> waypoints;
};

inline const std::string& id_of(const Map& map) { return map.id; }
void describe(Form& form, Map& map);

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
  Lane lane() const;
};

void describe(Form& form, Setup& setup);

}  // namespace forest
