// What a loaded or edited state of a match must be like.
#include "muster/navigation/flow_fields.hpp"

#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/projectiles.hpp"
#include "forest/sim/scene.hpp"

namespace forest {
namespace {

void examine_rules(Rules rules) {
  StateCheck::require_readable("the rules", [&](Form& form) {
    describe_list(form, "units", rules.units, 1, "");
    describe_rest(form, rules);
  });
}

void examine_player(const Player& player, std::size_t number, const Grid& grid, const Rules& rules) {
  constexpr std::int64_t most_gold = INT64_MAX / 2 / most_players;
  StateCheck::require(player.team == number % team_count && player.bot >= Bot::none &&
                          player.bot <= Bot::hard && player.gold >= 0 && player.gold <= most_gold,
                      "a player's team, level or gold is out of range");
  const auto is_type = [&](std::uint32_t type) { return type == empty_cell || type < rules.units.size(); };
  StateCheck::require(player.cells.size() == grid.cells() && std::ranges::all_of(player.cells, is_type),
                      "a player's grid does not fit the rules");
  StateCheck::require(
      std::ranges::equal(player.levels, rules.upgrades, std::less_equal{}, {}, &Upgrade::levels),
      "a player's upgrades do not fit the rules");
}

void examine_match(StateCheck& state, const Match& match, const Setup& setup, const Rules& rules) {
  StateCheck::require(match.players.size() == std::size_t{setup.team_size} * team_count &&
                          match.grid.columns == setup.grid.columns && match.grid.rows == setup.grid.rows &&
                          match.grid.cell_size == setup.grid.cell_size,
                      "the players or their grids are not those of the settings");
  for (std::size_t number = 0; number < match.players.size(); ++number)
    examine_player(match.players[number], number, match.grid, rules);
  constexpr std::int32_t a_day = to_ticks(86'400);
  StateCheck::require(
      match.ticks_to_wave >= 1 && match.ticks_to_wave <= match.wave_ticks && match.wave_ticks <= a_day,
      "the time to the next wave is out of range");
  StateCheck::require(match.middle <= Side::neither && match.winner <= Side::neither,
                      "the middle's holder or the winner is no team");

  state.kind<Team, Health>(Perhaps<Position, Cooldown, Target, Weapon, Launcher>{});
  for (const Entity base : match.bases)
    StateCheck::require(state.world().has<Health>(base) && !state.world().has<Unit>(base),
                        "a base is missing");
  const bool contested = state.optional_singleton<Contested>() != nullptr;
  const bool chronicled = state.optional_singleton<Chronicle>() != nullptr;
  StateCheck::require(chronicled || !(contested || match.over), "the match's chronicle is missing");
}

void examine_traits(StateCheck& state) {
  state.kind<Unit, Team, Position, Goal, Speed, Health, Vitality, Weapon, Cooldown, Target>(
      Perhaps<Prefab, Flying, Prey, Edge, Armour, Sight, Launcher, NavAgent, Healer, HealerClock,
              SearchesCrowd, Route>{});
  state.kind<Projectile>(Perhaps<SearchesCrowd>{});
  state.every<NavAgent>([](const NavAgent& body) { return body.radius >= 0; });
  state.optional_singleton<FlowFields>();

  // Without the tag, it would search an index that is left from an earlier tick.
  state.every<HealerClock>([&](HealerClock clock, Entity self) {
    return clock.ticks_left >= 0 && state.world().has<SearchesCrowd>(self);
  });

  // Health must stay in range: no blow heals, and no remedy harms.
  const auto is_factor = [](float factor) { return factor >= 0 && factor <= 100; };
  state.every<Healer>([](Healer healer) { return healer.amount >= 0; });
  state.every<Armour>([&](const Armour& armour) { return std::ranges::all_of(armour.shares, is_factor); });
  state.every<Edge>([](Edge edge) { return edge.type <= DamageType::mighty; });
  state.every<Launcher>(
      [&](Launcher launcher) { return launcher.speed >= 0 && is_factor(launcher.against_air); });
  state.every<Projectile>([](const Projectile& shot) {
    return shot.speed >= 0 && shot.damage >= 0 && shot.type <= DamageType::mighty;
  });

  const Lane* lane = state.optional_singleton<Lane>();
  const std::size_t points = lane != nullptr ? lane->points.size() : 0;
  StateCheck::require(lane == nullptr || points >= 2, "the lane has no two ends");
  state.every<Route>([points](Route route) { return route.next < points; });
}

void examine_entities(StateCheck& state, const Setup& setup) {
  examine_field(state, setup.area());
  examine_units(state, state.singleton<Rules>().units.size());
  examine_traits(state);
}

}  // namespace

Refusal ForestScene::check(const World& world) const {
  return StateCheck::run(world, [this](StateCheck& state) {
    const auto& rules = state.singleton<Rules>();
    const auto& match = state.singleton<Match>();
    examine_rules(rules);
    StateCheck::require(match.reloads > 0 || ids_of(rules.units) == ids_of(rules_.units),
                        "the unit types are not those of the settings");
    examine_match(state, match, setup_, rules);
    examine_entities(state, setup_);
  });
}

Refusal ForestScene::check_edit(const World& world, Entity edited) const {
  return StateCheck::run_for(edited, world, [this](StateCheck& state) { examine_entities(state, setup_); });
}

}  // namespace forest
