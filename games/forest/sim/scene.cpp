#include "forest/sim/scene.hpp"

#include "forest/sim/bases.hpp"
#include "forest/sim/commands.hpp"
#include "forest/sim/ledger.hpp"
#include "forest/sim/systems.hpp"
#include "forest/sim/units.hpp"

namespace muster::embedded {
std::string_view forest_settings();
std::string_view classic_settings();
}  // namespace muster::embedded

namespace forest {
namespace {

void dump_player(const Player& player, const Grid& grid, const Rules& rules, JsonWriter& json) {
  json.field("team", player.team).field("gold", player.gold).field("blasts", player.blasts);
  json.key("grid").array([&] {
    for (std::size_t index = 0; index < player.cells.size(); ++index) {
      if (player.cells[index] == empty_cell) continue;
      const Cell cell = grid.cell_at(index);
      json.object([&] {
        json.key("cell").array([&] { json.value(cell.column).value(cell.row); });
        json.field("unit", rules.units[player.cells[index]].basic.id);
        json.field("squads", player.squads[index]);
      });
    }
  });
  json.key("upgrades").array([&] {
    for (std::size_t index = 0; index < player.levels.size(); ++index) {
      if (player.levels[index] == 0) continue;
      json.object(
          [&] { json.field("upgrade", rules.upgrades[index].id).field("level", player.levels[index]); });
    }
  });
}

}  // namespace

void ForestScene::declare_settings(Form& form) {
  describe(form, setup_);
  describe_units(form, rules_.units, looks_);
  for (std::size_t type = 0; type < looks_.size(); ++type)
    looks_[type].flying = rules_.units[type].layer == Level::air;
  describe_rest(form, rules_);
  form.field("view.debris", preferences_.debris, Flag{}, "Whether the dead burst into tumbling parts.");
  form.field("view.sound", preferences_.sound, Flag{}, "Whether there is sound.");
  form.field("view.hints", preferences_.hints, Flag{}, "Whether a player's first match teaches them.");
  form.field("view.start_screen", preferences_.start_screen, Flag{},
             "Whether a window first asks for the map, the opponent and the players a side.");
}

std::string_view ForestScene::default_settings() const { return embedded::forest_settings(); }

std::vector<Preset> ForestScene::presets() const {
  return {{"classic", embedded::classic_settings()}, {"watch", "match.bots = ['hard', 'hard']"}};
}

std::vector<std::string_view> ForestScene::revisions() const {
  return {"Bots buy differently with more than one player a team, or more than 16 unit types or upgrades.",
          "A body is pushed by at most 1,024 others.",
          "Bodies brake for each other and step aside, and one that fights holds its ground.",
          "Bots judge fights anew, and a match keeps a ledger of its damage."};
}

void ForestScene::migrate(SavedWorld& saved, std::size_t revision) const {
  if (revision >= 3) return;
  saved.rename_field("Body", "contact", "enemy_gap");
  saved.rename_type("Body", "NavAgent");
}

void ForestScene::complete(World& world, std::size_t revision) const {
  auto* match = world.find_singleton<Match>();
  if (revision >= 4 || match == nullptr) return;
  for (Player& player : match->players) {
    player.squads.clear();
    for (const std::uint32_t type : player.cells) player.squads.push_back(type != empty_cell ? 1 : 0);
  }
  const bool whole = world.find_singleton<Rules>() != nullptr &&
                     std::ranges::all_of(match->bases, [&](Entity base) { return world.alive(base); });
  if (whole && world.find_singleton<Chronicle>() != nullptr) open_ledger(world);
}

void ForestScene::add_systems(Schedule& schedule) const { add_match_systems(schedule); }

void ForestScene::add_commands(CommandTable& table) const {
  add_match_commands(table, rules_);
  add_hand_over(table, [this](World& world, const HandOver& command) -> Refusal {
    std::vector<Player>& players = world.singleton<Match>().players;
    if (command.seat >= players.size()) return "there is no such player";
    const Bot own = setup_.bot_of(command.seat);
    const Bot stand_in = own != Bot::none ? own : Bot::normal;
    players[command.seat].bot = command.bot ? stand_in : Bot::none;
    return {};
  });
}

std::vector<Seat> ForestScene::seats(const World& world) const {
  const std::vector<Player>& players = world.singleton<Match>().players;
  std::vector<Seat> seats;
  seats.reserve(players.size());
  for (const Player& player : players) {
    seats.push_back(
        {std::string(team_names[player.team]),
         std::string(player.bot != Bot::none ? bot_names[static_cast<std::size_t>(player.bot)] : "")});
  }
  return seats;
}

void ForestScene::populate(World& world, Random random) const {
  Match match;
  match.grid = setup_.grid;
  match.wave_ticks = match.ticks_to_wave = setup_.wave_ticks();
  for (std::uint32_t number = 0; number < setup_.team_size * team_count; ++number) {
    match.players.push_back({.team = number % team_count,
                             .gold = rules_.economy.start_gold,
                             .cells = std::vector(setup_.grid.cells(), empty_cell),
                             .squads = std::vector<std::uint32_t>(setup_.grid.cells()),
                             .levels = std::vector<std::uint32_t>(rules_.upgrades.size()),
                             .blasts = setup_.blasts,
                             .bot = setup_.bot_of(number)});
  }
  world.set_singleton(std::move(match));
  world.set_singleton(Field{setup_.area()});
  world.set_singleton(rules_);
  if (setup_.formation) world.set_singleton(setup_.lane());
  add_prefabs(world);
  if (setup_.has_obstacles())
    world.set_singleton(walkable_ground(setup_.chosen_map(), setup_.lane(), setup_.grid));
  add_bases(world, setup_.attackable_bases);
  if (setup_.attackable_bases) open_ledger(world);
  raise_armies(world, setup_.army, random);
}

void ForestScene::dump(const World& world, JsonWriter& json) const {
  const auto& rules = world.singleton<Rules>();
  const auto& match = world.singleton<Match>();
  dump_units(world, json, [&](std::size_t type) { return std::string_view(rules.units[type].basic.id); });
  json.field("wave", match.waves).field("next_wave_in", match.seconds_to_wave()).key("winner");
  if (!match.over) {
    json.value(nullptr);
  } else if (match.winner == Side::neither) {
    json.value(std::string_view("draw"));
  } else {
    json.value(static_cast<std::uint32_t>(match.winner));
  }
  json.key("bases").array([&] {
    for (const Entity base : match.bases)
      json.object([&] { json.field("health", max(world.get<Health>(base).left, 0)); });
  });
  json.key("players").array([&] {
    for (const Player& player : match.players)
      json.object([&] { dump_player(player, match.grid, rules, json); });
  });
}

}  // namespace forest
