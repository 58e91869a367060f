// What a loaded or edited state of a match must be like.
#include "muster/navigation/flow_fields.hpp"

#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/projectiles.hpp"
#include "forest/sim/ledger.hpp"
#include "forest/sim/scene.hpp"
#include "forest/sim/unlocks.hpp"

namespace forest {
namespace {

void examine_rules(Rules rules) {
  StateCheck::require_readable("the rules", [&](Form& form) {
    describe_list(form, "units", rules.units, 1, "");
    describe_rest(form, rules);
  });
}

/// Of a Player or an UndoStep.
template <class Holder>
void examine_holdings(const Holder& holder, const Grid& grid, const Rules& rules) {
  const auto fit = [&](std::uint32_t type, std::uint32_t squads) {
    return type == empty_cell ? squads == 0
                              : type < rules.units.size() && squads >= 1 && squads <= most_squads;
  };
  StateCheck::require(
      holder.cells.size() == grid.cells() && std::ranges::equal(holder.cells, holder.squads, fit),
      "a player's grid does not fit the rules");
  StateCheck::require(
      std::ranges::equal(holder.levels, rules.upgrades, std::less_equal{}, {}, &Upgrade::levels),
      "a player's upgrades do not fit the rules");
}

void examine_player(const Player& player, std::size_t number, const Grid& grid, const Rules& rules) {
  constexpr std::int64_t most_gold = INT64_MAX / 2 / most_players;
  StateCheck::require(player.team == number % team_count && player.bot >= Bot::none &&
                          player.bot <= Bot::hard && player.gold >= 0 && player.gold <= most_gold,
                      "a player's team, level or gold is out of range");
  examine_holdings(player, grid, rules);
  StateCheck::require(player.undo.size() <= most_undo_steps, "a player has too many steps to undo");
  for (const UndoStep& step : player.undo) {
    examine_holdings(step, grid, rules);
    StateCheck::require(step.paid >= INT32_MIN && step.paid <= INT32_MAX, "a step's price is out of range");
  }
}

void examine_ledger(StateCheck& state, const Match& match, const Rules& rules) {
  const auto* ledger = state.optional_singleton<Ledger>();
  StateCheck::require((ledger != nullptr) == (state.optional_singleton<Chronicle>() != nullptr),
                      "the match's ledger is missing, or is not wanted");
  if (ledger == nullptr) return;
  const auto fits = [&](const WaveRecord& record) {
    return record.broken <= Side::neither && record.tallies[0].size() == rules.units.size() + 1 &&
           record.tallies[1].size() == rules.units.size() + 1;
  };
  StateCheck::require(
      !ledger->waves.empty() && ledger->overrun <= Side::neither && std::ranges::all_of(ledger->waves, fits),
      "the ledger does not fit the rules");
  for (const Entity base : match.bases)
    StateCheck::require(state.world().has<HasBuffer<Wound>>(base), "a base keeps no wounds");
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

  state.kind<Team, Health>(Perhaps<Position, Cooldown, Target, Weapon, Launcher, HasBuffer<Wound>>{});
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
  StateCheck::require(lane == nullptr || (lane->points.size() >= 2 && lane->second_way.size() != 1),
                      "the lane has no two ends");
  state.every<Route>(
      [lane](Route route) { return lane != nullptr && route.next < lane->way(route.way).size(); });
  const auto* ground = state.optional_singleton<NavGrid>();
  StateCheck::require(ground == nullptr || (ground->is_sound() && lane != nullptr),
                      "the ground is not sound");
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
    examine_ledger(state, match, rules);
    examine_entities(state, setup_);
  });
}

Refusal ForestScene::check_edit(const World& world, Entity edited) const {
  return StateCheck::run_for(edited, world, [this](StateCheck& state) { examine_entities(state, setup_); });
}

}  // namespace forest
