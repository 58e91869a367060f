#include "forest/sim/setup.hpp"

#include "muster/core/text.hpp"

namespace forest {

void describe(Form& form, Setup& setup) {
  const Choice bots{{bot_names.begin(), bot_names.end()}};
  form.field("match.players", setup.team_size, Whole{1, most_players / team_count},
             "Players a team. Player p is on team p mod 2.");
  form.field("match.bots", setup.bots, ListOf{bots, 0, most_players},
             "The computer's level for each player; `none` is a person.");
  form.field("match.other_bots", setup.other_bots, bots, "The same for players past the end of that list.");
  form.field("match.map", setup.map, Text{}, "The id of one of the maps.");
  form.field("match.blasts", setup.blasts, Whole{0, 100}, "Emergency blasts a player.");
  form.field("grid.columns", setup.grid.columns, Whole{1, 32}, "A column is a track along the lane.");
  form.field("grid.rows", setup.grid.rows, Whole{1, 32}, "Row 0 is the front.");
  form.field("grid.cell_size", setup.grid.cell_size, Number{0.1, 100}, "The distance between tracks.");
  form.field("bases.attackable", setup.attackable_bases, Flag{},
             "Whether bases fight, and a match can be won.");
  form.field("waves.formation", setup.formation, Flag{},
             "Whether units follow the map on their tracks, or walk straight at the enemy base.");
  describe(form, setup.field);
  describe(form, setup.army);
  constexpr float shortest_field = 10;
  form.check(setup.area().size().y >= shortest_field,
             setup.field.walls.empty() ? "field.size" : "field.walls", "the lane is too short for two bases",
             "make it at least 10 along z");

  describe_list(form, "maps", setup.maps, 1, "The maps, as `[[maps]]` tables.");
  if (!setup.maps.empty() && find_id(setup.maps, setup.map) == setup.maps.size()) {
    form.check(false, "match.map", "no map has the id \"" + setup.map + '"',
               suggest(setup.map, ids_of(setup.maps)));
  }
}

std::int32_t Setup::wave_ticks() const {
  return std::clamp(40 - 5 * (static_cast<int>(team_size) - 1), 20, 40) * ticks_per_second;
}

}  // namespace forest
