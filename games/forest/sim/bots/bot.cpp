#include "forest/sim/bots/bot.hpp"

#include "forest/sim/bases.hpp"
#include "forest/sim/bots/outlook.hpp"
#include "forest/sim/commands.hpp"
#include "forest/sim/ledger.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/sim/waves.hpp"

namespace forest {
namespace {

constexpr std::uint64_t ticks_between_actions = 12;
static_assert(most_players / team_count <= ticks_between_actions, "each pair of players needs a tick");

/// Of types, and of upgrades, for one purchase.
constexpr std::size_t most_weighed = 16;

/// What tells the levels apart. None gets more gold, or sees more, than a person.
struct Difficulty {
  float whim;         // the chance that a purchase is not thought through
  float hoard;        // it leaves this much gold unspent, for each gold on its grid
  float lead;         // it shops when at most this part of the countdown is left
  float patience;     // it buys income that pays back within this part of the waves to come
  float ambition;     // it buys a tier that costs at most this part of its grid
  float blast_below;  // of its base's health
  bool tidy;          // whether it puts short ranges in front, and meets the enemy on each way
  bool rebuilds;      // whether it sells what no longer helps
};

constexpr std::array<Difficulty, 4> difficulties{{{},
                                                  {1, 0.6F, 0.9F, 0, 0.25F, 0.1F, false, false},
                                                  {0.45F, 0.15F, 0.7F, 0.2F, 0.35F, 0.3F, true, false},
                                                  {0, 0, 0.25F, 0.35F, 0.5F, 0.5F, true, true}}};

class BotPlayer {
 public:
  BotPlayer(World& world, std::uint32_t number, Random random)
      : world_(&world),
        rules_(&world.singleton<Rules>()),
        match_(&world.singleton<Match>()),
        number_(number),
        me_(&match_->players[number]),
        difficulty_(difficulties[static_cast<std::size_t>(me_->bot)]),
        random_(random),
        worth_(static_cast<float>(worth_of(*rules_, *me_))),
        budget_(static_cast<float>(me_->gold) - difficulty_.hoard * worth_),
        has_free_cell_(std::ranges::count(me_->cells, empty_cell) > 0) {}

  /// Takes one step. Returns false if it would rather save.
  bool shop() {
    const bool on_a_whim = random_.fraction() < difficulty_.whim;
    if (const std::vector<std::size_t> offer = boon_offer(*world_, *me_); !offer.empty())
      return take(on_a_whim ? offer.front() : best_boon(offer));
    if (const auto upgrade = sound_investment()) return buy_upgrade(*upgrade);
    return on_a_whim ? buy_anything() : buy_the_best();
  }

 private:
  bool can_rise(std::size_t upgrade) const {
    return rules_->upgrades[upgrade].kind == UpgradeKind::shop &&
           me_->levels[upgrade] < rules_->upgrades[upgrade].levels;
  }
  float cost_of(std::size_t upgrade) const {
    return static_cast<float>(rules_->upgrades[upgrade].cost_at(me_->levels[upgrade]));
  }
  float price_of(std::size_t type) const { return static_cast<float>(rules_->units[type].basic.cost); }
  bool take(std::size_t upgrade) {
    return !carry_out(*world_, BuyUpgrade{number_, rules_->upgrades[upgrade].id});
  }
  bool buy_upgrade(std::size_t upgrade) { return cost_of(upgrade) <= budget_ && take(upgrade); }

  /// The waves for which it counts an income.
  float horizon() const {
    const double seconds = rules_->escalation.wither_after + rules_->escalation.wither_seconds / 2;
    const float last_wave = static_cast<float>(to_ticks(seconds)) / static_cast<float>(match_->wave_ticks);
    return (last_wave - static_cast<float>(match_->waves)) * difficulty_.patience;
  }

  /// The cell of that type to double: the fullest that it can pay for, or else the smallest.
  std::optional<std::size_t> cell_to_double(std::size_t type, float gold) const {
    const std::uint32_t allowed = squads_allowed(tier_of(*rules_, *me_));
    std::optional<std::size_t> chosen;
    const auto rank = [&](std::size_t cell) {
      const auto cost = static_cast<float>(worth_of(*rules_, *me_, cell));
      return std::pair(cost <= gold ? cost : -cost, need_on_way(cell));
    };
    for (std::size_t cell = 0; cell < me_->cells.size(); ++cell) {
      if (me_->cells[cell] == type && 2 * me_->squads[cell] <= allowed &&
          (!chosen || rank(cell) > rank(*chosen)))
        chosen = cell;
    }
    return chosen;
  }

  bool has_room_for(std::size_t type) const { return has_free_cell_ || cell_to_double(type, 0); }

  /// Whether the next tier is worth saving for: it has new types at a fair price, or the grid is running out
  /// of room.
  bool wants_tier(std::size_t upgrade) const {
    const std::uint32_t tier = tier_of(*rules_, *me_);
    const bool is_cramped = std::ranges::count(me_->squads, squads_allowed(tier)) * 3 >=
                            std::ssize(me_->cells) * (has_free_cell_ ? 2 : 1);
    const bool unlocks =
        std::ranges::any_of(rules_->units, [tier](const UnitRules& unit) { return unit.tier > tier; });
    const bool has_types =
        std::ranges::any_of(rules_->units, [tier](const UnitRules& unit) { return unit.tier <= tier; });
    return is_cramped || !has_types ||
           cost_of(upgrade) <= difficulty_.ambition * worth_ * (unlocks ? 1 : 0.3F);
  }

  std::optional<std::size_t> sound_investment() const {
    if (const auto tier = next_tier_upgrade(*rules_, *me_); tier && wants_tier(*tier)) return tier;
    const auto* ledger = world_->find_singleton<Ledger>();
    const bool pressed = ledger != nullptr && ledger->overrun == static_cast<Side>(me_->team);
    if (match_->waves == 0 || pressed || base_health_share(*world_, me_->team) < 0.8F) return {};
    for (std::size_t index = 0; index < rules_->upgrades.size(); ++index) {
      const auto income = static_cast<float>(rules_->upgrades[index].income);
      if (income > 0 && can_rise(index) && cost_of(index) <= min(budget_, income * horizon()) &&
          cost_of(index) <= worth_ * difficulty_.ambition / 2)
        return index;
    }
    return {};
  }

  /// Those of the numbers below `count` that fit or, if they are too many to weigh, some of them at random.
  std::vector<std::uint32_t> shortlist(std::size_t count, FunctionRef<bool(std::uint32_t)> fits) {
    std::vector<std::uint32_t> list;
    for (std::uint32_t number = 0; number < count; ++number) {
      if (fits(number)) list.push_back(number);
    }
    while (list.size() > most_weighed)
      list.erase(list.begin() + random_.below(static_cast<std::uint32_t>(list.size())));
    return list;
  }

  std::vector<std::uint32_t> types_on_sale() {
    return shortlist(rules_->units.size(),
                     [&](std::uint32_t type) { return is_unlocked(*rules_, *me_, type); });
  }
  std::vector<std::uint32_t> upgrades_on_sale() {
    return shortlist(rules_->upgrades.size(), [&](std::uint32_t index) { return can_rise(index); });
  }

  bool buy_anything() {
    const auto any_of = [&](const std::vector<std::uint32_t>& list) {
      return list[random_.below(static_cast<std::uint32_t>(list.size()))];
    };
    std::vector<std::uint32_t> types = types_on_sale();
    std::erase_if(types, [&](std::uint32_t type) { return !has_room_for(type) || price_of(type) > budget_; });
    if (!types.empty()) return buy_squads(any_of(types));
    const std::vector<std::uint32_t> upgrades = upgrades_on_sale();
    return !has_free_cell_ && !upgrades.empty() && buy_upgrade(any_of(upgrades));
  }

  std::size_t best_boon(std::span<const std::size_t> offer) {
    const Outlook outlook(*world_, number_, random_);
    const auto merit = [&](std::size_t index) {
      const float gold = static_cast<float>(rules_->upgrades[index].income) * max(horizon(), 0);
      return outlook.gain_from_upgrade(index) + gold * 2;
    };
    return std::ranges::max(offer, {}, merit);
  }

  bool buy_the_best() {
    const Outlook outlook(*world_, number_, random_);
    // A single squad changes a large fight too little to be judged.
    const float stake = max(budget_, worth_ / 8);
    float best = 0;
    std::optional<std::uint32_t> type;
    std::optional<std::uint32_t> upgrade;
    for (const std::uint32_t one : types_on_sale()) {
      const float squads = max(stake / max(price_of(one), 1), 1);
      const float merit = outlook.gain_from_squads(one, squads) / max(squads * price_of(one), 1);
      if (merit <= best || !(has_room_for(one) || difficulty_.rebuilds)) continue;
      best = merit;
      type = one;
    }
    if (type && difficulty_.rebuilds && sell_for(*type, best, outlook)) return true;
    if (type && !has_room_for(*type)) best = 0;
    for (const std::uint32_t one : upgrades_on_sale()) {
      const float merit = outlook.gain_from_upgrade(one) / max(cost_of(one), 1);
      const auto income = static_cast<float>(income_of(*rules_, *me_));
      if (merit <= best || (cost_of(one) > budget_ + income / 2 && best > 0)) continue;
      best = merit;
      upgrade = one;
    }
    if (upgrade) return buy_upgrade(*upgrade);
    return type ? buy_squads(*type) : buy_anything();
  }

  /// Sells a cell whose refund would do clearly more as the wanted type, or which is in that type's way.
  bool sell_for(std::uint32_t wanted, float merit, const Outlook& outlook) {
    const bool needs_room = !has_room_for(wanted);
    const bool has_time = match_->ticks_to_wave > static_cast<std::int32_t>(8 * ticks_between_actions);
    if (!has_time || (!needs_room && budget_ > 2 * price_of(wanted))) return false;
    std::optional<std::size_t> chosen;
    float best = needs_room ? -merit * budget_ / 2 : 0;
    std::vector<bool> weighed(rules_->units.size());
    for (const std::uint32_t cell : cells_by_size()) {
      const std::uint32_t type = me_->cells[cell];
      if (type == wanted || weighed[type] || !outlook.counts(type)) continue;
      weighed[type] = true;
      const auto refund = static_cast<float>(refund_of(*world_, *me_, cell));
      const float gain = outlook.gain_from_swap(type, static_cast<float>(me_->squads[cell]), wanted,
                                                0.7F * refund / max(price_of(wanted), 1));
      if (gain <= best || budget_ + refund < price_of(wanted)) continue;
      best = gain;
      chosen = cell;
    }
    return chosen && !carry_out(*world_, SellUnit{number_, match_->grid.cell_at(*chosen)});
  }

  /// Those that are taken, from the fewest squads.
  std::vector<std::uint32_t> cells_by_size() const {
    std::vector<std::uint32_t> cells;
    for (std::uint32_t cell = 0; cell < me_->cells.size(); ++cell) {
      if (me_->cells[cell] != empty_cell) cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, {}, [&](std::uint32_t cell) { return me_->squads[cell]; });
    return cells;
  }

  /// How far the enemy outweighs its team on the way that a cell takes, beyond how far on the other: from -1
  /// to 1.
  float need_on_way(std::size_t cell) const {
    if (!need_on_second_way_) {
      const Lane* lane = world_->find_singleton<Lane>();
      float lean = 0;
      float all = 1;
      for (const Player& player : match_->players) {
        for (std::size_t other = 0; other < player.cells.size(); ++other) {
          const auto worth = static_cast<float>(worth_of(*rules_, player, other));
          lean += (player.team == me_->team) == (way_of(other) == 0) ? worth : -worth;
          all += worth;
        }
      }
      need_on_second_way_ = difficulty_.tidy && lane != nullptr && lane->ways() == 2 ? lean / all : 0;
    }
    return way_of(cell) == 1 ? *need_on_second_way_ : -*need_on_second_way_;
  }

  std::uint32_t way_of(std::size_t cell) const {
    return match_->grid.way_of(match_->grid.cell_at(cell).column);
  }

  Cell best_free_cell(std::uint32_t type) {
    constexpr float longest_range = 10;
    const Grid& grid = match_->grid;
    const float row = clamp((rules_->units[type].basic.range - 2) / (longest_range - 2), 0, 1) *
                      static_cast<float>(grid.rows - 1);
    // Each way should have its share of each type.
    float on_second_way = 0;
    for (std::size_t index = 0; index < grid.cells(); ++index) {
      if (me_->cells[index] == type) on_second_way += way_of(index) == 1 ? 1.F : -1.F;
    }
    Cell chosen;
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < grid.cells(); ++index) {
      if (me_->cells[index] != empty_cell) continue;
      const Cell cell = grid.cell_at(index);
      const float misfit = 4 * std::abs(static_cast<float>(cell.row) - row) +
                           std::abs(grid.track_of(cell.column)) / grid.cell_size / 2 -
                           10 * need_on_way(index) + (way_of(index) == 1 ? on_second_way : -on_second_way);
      const float score = random_.fraction() + (difficulty_.tidy ? misfit : 0);
      if (score >= least) continue;
      least = score;
      chosen = cell;
    }
    return chosen;
  }

  /// It doubles a cell where it can, to keep others free, but first gives each way one.
  bool buy_squads(std::uint32_t type) {
    if (price_of(type) > budget_) return false;
    const std::optional<std::size_t> cell = cell_to_double(type, max(budget_ * 0.6F, price_of(type)));
    const bool can_double = cell && static_cast<float>(worth_of(*rules_, *me_, *cell)) <= budget_;
    if (can_double && (!has_free_cell_ || std::ranges::count(me_->cells, type) > 1))
      return !carry_out(*world_, Reinforce{number_, match_->grid.cell_at(*cell)});
    return has_free_cell_ &&
           !carry_out(*world_, PlaceUnit{number_, best_free_cell(type), rules_->units[type].basic.id});
  }

  World* world_;
  const Rules* rules_;
  const Match* match_;
  std::uint32_t number_;
  const Player* me_;
  Difficulty difficulty_;
  Random random_;
  float worth_;  // of its grid
  float budget_;
  bool has_free_cell_;
  mutable std::optional<float> need_on_second_way_;
};

bool base_needs_a_blast(const World& world, const Player& player) {
  constexpr float at_the_gate = 14;
  constexpr int worth_a_blast = 5;
  const float health = base_health_share(world, player.team);
  if (player.blasts == 0 || health >= difficulties[static_cast<std::size_t>(player.bot)].blast_below)
    return false;
  const Vec2 base = world.singleton<Roster>().base_points[player.team];
  int attackers = 0;
  world.each([&](Position position, Team team, With<Unit>) {
    if (team.number != player.team && distance_squared(position.at, base) < at_the_gate * at_the_gate)
      ++attackers;
  });
  return attackers >= (health < 0.1F ? 1 : worth_a_blast);
}

}  // namespace

void play_bots(World& world, Random random) {
  auto& match = world.singleton<Match>();
  // One player of each team acts in a tick, so no tick of a large match takes longer than a duel's.
  const auto pair = static_cast<std::uint32_t>(world.singleton<Clock>().tick % ticks_between_actions);
  if (match.over || pair >= match.players.size() / team_count) return;
  // The last to buy has seen the most, so neither team is always last.
  const std::uint32_t first = random.below(team_count);
  for (std::uint32_t turn = 0; turn < team_count; ++turn) {
    const std::uint32_t number = pair * team_count + (first + turn) % team_count;
    Player& player = match.players[number];
    if (player.bot == Bot::none) continue;
    if (base_needs_a_blast(world, player)) carry_out(world, Blast{number});

    const float countdown = static_cast<float>(match.ticks_to_wave) / static_cast<float>(match.wave_ticks);
    if (player.waves_shopped > match.waves ||
        countdown > difficulties[static_cast<std::size_t>(player.bot)].lead)
      continue;
    if (!BotPlayer(world, number, Random(random.bits(), 0, 0, 0)).shop())
      player.waves_shopped = match.waves + 1;
  }
}

}  // namespace forest
