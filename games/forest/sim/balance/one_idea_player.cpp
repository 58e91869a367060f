#include "forest/sim/balance/one_idea_player.hpp"

#include "forest/sim/bases.hpp"
#include "forest/sim/commands.hpp"
#include "forest/sim/units.hpp"
#include "forest/sim/unlocks.hpp"

namespace forest {
namespace {

std::optional<std::size_t> income_for_sale(const Rules& rules, const Player& player) {
  for (std::size_t index = 0; index < rules.upgrades.size(); ++index) {
    const Upgrade& upgrade = rules.upgrades[index];
    if (upgrade.is_for_sale() && upgrade.income > 0 && player.levels[index] < upgrade.levels) return index;
  }
  return {};
}

void buy_upgrade(Game& game, std::uint32_t number, std::size_t index) {
  const Upgrade& upgrade = game.world().singleton<Rules>().upgrades[index];
  const Player& player = game.world().singleton<Match>().players[number];
  if (!upgrade.is_for_sale() || upgrade.cost_at(player.levels[index]) <= player.gold)
    game.send(BuyUpgrade{number, upgrade.id});
}

}  // namespace

std::vector<Cell> front_first(const Grid& grid) {
  std::vector<Cell> cells;
  for (std::int32_t row = 0; row < grid.rows; ++row) {
    for (std::int32_t outward = 0; outward < grid.columns; ++outward)
      cells.push_back({grid.columns / 2 + (outward % 2 == 0 ? outward / 2 : -(outward + 1) / 2), row});
  }
  return cells;
}

void OneIdeaPlayer::play(Game& game) {
  constexpr std::uint64_t ticks_between_clicks = 20;
  constexpr float in_danger = 0.3F;
  if (game.ticks_run() % ticks_between_clicks != 0) return;
  const World& world = game.world();
  const Rules& rules = world.singleton<Rules>();
  const Player& me = world.singleton<Match>().players[number_];
  if (me.blasts > 0 && base_health_share(world, me.team) < in_danger) game.send(Blast{number_});

  const std::size_t own_type = find_id(rules.units, idea_);
  const bool single = own_type < rules.units.size();
  if (const std::vector<std::size_t> offer = boon_offer(world, me); !offer.empty()) {
    const UpgradeTable table(rules);
    const auto suits = std::ranges::find_if(offer, [&](std::size_t index) {
      return single ? table.is_for(index, own_type) : idea_ == "income" && rules.upgrades[index].income > 0;
    });
    return buy_upgrade(game, number_, suits != offer.end() ? *suits : offer.front());
  }
  if (const auto income = income_for_sale(rules, me); income && idea_ == "income")
    return buy_upgrade(game, number_, *income);

  if (single) wanted_ = own_type;
  if (!wanted_) {
    // It thinks of a type that it cannot buy yet only once its grid is half full.
    const std::size_t type = random_.below(static_cast<std::uint32_t>(rules.units.size()));
    const bool half_full = 2 * std::ranges::count(me.cells, empty_cell) <= std::ssize(me.cells);
    if (half_full || is_unlocked(rules, me, type)) wanted_ = type;
  }
  if (wanted_) buy_unit(game, *wanted_);
}

/// With no free cell it doubles the smallest of that type, or of any, and with all full it buys a tier.
void OneIdeaPlayer::buy_unit(Game& game, std::size_t type) {
  const Rules& rules = game.world().singleton<Rules>();
  const Match& match = game.world().singleton<Match>();
  const Player& me = match.players[number_];
  const Cell cell = std::ranges::min(front_first(match.grid), {}, [&](Cell one) {
    const std::size_t index = match.grid.index_of(one);
    return std::pair(me.squads[index], me.cells[index] != type);
  });
  const std::size_t index = match.grid.index_of(cell);
  if (!is_unlocked(rules, me, type) || me.squads[index] >= squads_allowed(tier_of(rules, me))) {
    if (const auto tier = next_tier_upgrade(rules, me)) buy_upgrade(game, number_, *tier);
  } else if (me.squads[index] == 0 && me.gold >= rules.units[type].basic.cost) {
    game.send(PlaceUnit{number_, cell, rules.units[type].basic.id});
    wanted_.reset();
  } else if (me.squads[index] > 0 && me.gold >= worth_of(rules, me, index)) {
    game.send(Reinforce{number_, cell});
    wanted_.reset();
  }
}

}  // namespace forest
