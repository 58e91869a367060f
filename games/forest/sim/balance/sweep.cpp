// What a sweep records of a match, and the words and duels of its report.
#include <algorithm>

#include "muster/scene/sweep_options.hpp"

#include "forest/sim/balance/duel.hpp"
#include "forest/sim/scene.hpp"

namespace muster::embedded {
std::string_view first_forest_settings();
}

namespace forest {
namespace {

// The defaults, and files made from them, leave a seat for a person. Only --set and --vary can keep it empty.
void give_empty_seats_to_bots(Value& settings) {
  const auto seat = [](Value& bot) {
    auto* level = bot.as<std::string>();
    if (level != nullptr && same_word(*level, "none")) *level = "normal";
  };
  Value* match = settings.find("match");
  if (match == nullptr) return;
  if (Value* others = match->find("other_bots")) seat(*others);
  if (Value* bots = match->find("bots"); bots != nullptr && bots->as<Value::List>() != nullptr)
    std::ranges::for_each(*bots->as<Value::List>(), seat);
}

}  // namespace

MatchOutcome ForestScene::match_outcome(const World& world) const {
  const auto& match = world.singleton<Match>();
  const auto health = [&](std::size_t team) { return max(world.get<Health>(match.bases[team]).left, 0); };
  MatchOutcome result{.teams = team_count, .numbers = {{"base", health(0), health(1)}}, .bots = {"", ""}};
  if (match.winner != Side::neither) result.winner = static_cast<std::uint32_t>(match.winner);
  for (const UnitRules& unit : rules_.units) result.by_type.emplace_back(unit.basic.id, 0, 0);
  for (const Player& player : match.players) {
    std::string& levels = result.bots[player.team];
    levels.append(levels.empty() ? "" : " ").append(bot_names[static_cast<std::size_t>(player.bot)]);
    for (std::size_t cell = 0; cell < player.cells.size(); ++cell) {
      if (player.cells[cell] != empty_cell)
        result.by_type.at(player.cells[cell]).values[player.team] += player.squads[cell];
    }
  }
  return result;
}

void ForestScene::describe_sweep(SweepOptions& options) const {
  options.title = "Happy Forest";
  options.unfinished = "both bases still stood";
  options.adjust_settings = give_empty_seats_to_bots;
  options.earlier_settings = {
      {3,
       embedded::first_forest_settings(),
       {"maps.about", "maps.second_way", "maps.obstacles", "units.tier", "upgrades.kind", "upgrades.traits",
        "waves.weariness", "waves.boon_every", "waves.season_length", "view.start_screen"}}};
  options.show_numbers = false;
  options.types = {.list = "units",
                   .item = "unit",
                   .measure = "cells",
                   .note = "Cells: the mean in a team's last grid. One counts for each squad in it.",
                   .title = "What the bots buy",
                   .caption = "The cells that a team gives to each type in its last grid, on average.",
                   .advantage = "more cells of a type in its last grid"};
  options.duels = {
      [](const SettingSources& settings, std::size_t first, std::size_t second) {
        return duel(settings, first, second, duel_gold);
      },
      "Unit against unit",
      "One wave of each type against one of each other, at " + std::to_string(duel_gold) +
          " gold a side: the percentage of its health that the row has left, less the column's."};
}

}  // namespace forest
