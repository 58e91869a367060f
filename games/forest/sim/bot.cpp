#include "forest/sim/bot.hpp"

#include "forest/sim/bases.hpp"
#include "forest/sim/commands.hpp"
#include "forest/sim/forecast.hpp"
#include "forest/sim/units.hpp"

namespace forest {
namespace {

constexpr std::uint64_t ticks_between_actions = 12;
static_assert(most_players / team_count <= ticks_between_actions, "each pair of players needs a tick");

/// Of types, and of upgrades, for one purchase.
constexpr std::size_t most_weighed = 16;

/// What tells the levels apart. None gets more gold, or sees more, than a person.
struct Difficulty {
  float whim;          // the chance that a purchase is not thought through
  float misjudgement;  // how far off its idea of a purchase's worth can be
  float idleness;      // the chance at each purchase of leaving the rest of its gold for the next wave
  float lead;          // it shops when at most this part of the countdown is left
  float patience;      // it buys income that pays back within this part of the waves to come
  float blast_below;   // of its base's health
  bool tidy;           // whether it puts short ranges in front
};

constexpr std::array<Difficulty, 4> difficulties{{{},
                                                  {1, 0, 0.35F, 0.9F, 0, 0.1F, false},
                                                  {0.55F, 0.5F, 0.1F, 0.7F, 0.25F, 0.3F, true},
                                                  {0, 0.08F, 0, 0.2F, 0.45F, 0.5F, true}}};

struct Purchase {
  std::int64_t cost = 0;
  float merit = 0;
  std::optional<std::uint32_t> type = {};
  std::optional<std::uint32_t> replacing = {};
  std::optional<std::size_t> upgrade = {};
};

class BotPlayer {
 public:
  BotPlayer(World& world, std::uint32_t number, Random random)
      : world_(&world),
        rules_(&world.singleton<Rules>()),
        upgrades_(*rules_),
        match_(&world.singleton<Match>()),
        number_(number),
        me_(&match_->players[number]),
        difficulty_(difficulties[static_cast<std::size_t>(me_->bot)]),
        random_(random),
        free_cells_(std::ranges::count(me_->cells, empty_cell)) {}

  /// Makes one purchase. Returns false if it would rather save.
  bool shop() {
    if (match_->waves > 0 && random_.fraction() < difficulty_.idleness) return false;
    if (const auto upgrade = sound_investment()) return buy({.upgrade = upgrade});
    const Purchase purchase = random_.fraction() < difficulty_.whim ? on_a_whim() : considered();
    return purchase.cost <= me_->gold && buy(purchase);
  }

 private:
  bool can_rise(std::size_t upgrade) const { return me_->levels[upgrade] < rules_->upgrades[upgrade].levels; }
  std::int64_t cost_of(std::size_t upgrade) const {
    return rules_->upgrades[upgrade].cost_at(me_->levels[upgrade]);
  }

  std::optional<std::size_t> sound_investment() const {
    const auto last_wave = static_cast<float>(to_ticks(rules_->escalation.wither_after)) /
                           static_cast<float>(match_->wave_ticks);
    const float waves = (last_wave - static_cast<float>(match_->waves)) * difficulty_.patience;
    const bool pressed = base_health_share(*world_, me_->team) < 0.8F;
    for (std::size_t index = 0; index < rules_->upgrades.size() && match_->waves > 0 && !pressed; ++index) {
      const auto income = static_cast<float>(rules_->upgrades[index].income);
      if (income > 0 && can_rise(index) && cost_of(index) <= me_->gold &&
          income * waves >= static_cast<float>(cost_of(index)))
        return index;
    }
    return {};
  }

  Purchase on_a_whim() {
    if (free_cells_ == 0 && !rules_->upgrades.empty()) {
      const std::size_t index = random_.below(static_cast<std::uint32_t>(rules_->upgrades.size()));
      return {.cost = cost_of(index), .upgrade = index};
    }
    // A few tries at something that it can pay for, so that an opening wave is not empty.
    Purchase purchase;
    for (int attempt = 0; attempt < 4 && (attempt == 0 || purchase.cost > me_->gold); ++attempt) {
      const std::uint32_t type = random_.below(static_cast<std::uint32_t>(rules_->units.size()));
      purchase = {.cost = rules_->units[type].basic.cost, .type = type};
    }
    return purchase;
  }

  /// Its team's wave, with other levels or another grid for this player.
  Army our_army(const Lineup& mine) const {
    Army army = allies_;
    enlist(army, upgrades_, mine);
    return army;
  }

  /// Against the enemy's wave as it is, and as it will be when it has grown: a fight that is won or lost by
  /// far says little about which purchase helps most.
  float outlook(const Army& ours) const {
    return forecast(*rules_, ours, enemies_) + forecast(*rules_, ours, matched_enemies_);
  }

  void study_the_grids() {
    std::vector<Lineup> friends{lineup_of(*rules_, *me_)};
    std::vector<Lineup> foes;
    for (const Player& player : match_->players) {
      if (&player != me_) (player.team == me_->team ? friends : foes).push_back(lineup_of(*rules_, player));
    }
    keep_main_types(*rules_, friends);
    keep_main_types(*rules_, foes);
    mine_ = friends.front();
    for (const Lineup& ally : std::span(friends).subspan(1)) enlist(allies_, upgrades_, ally);
    for (const Lineup& foe : foes) enlist(enemies_, upgrades_, foe);
    if (enemies_.empty()) {
      const UnitRules& guess = rules_->units[random_.below(static_cast<std::uint32_t>(rules_->units.size()))];
      enemies_ = {{guess, static_cast<float>(guess.squad)}, {rules_->units.front(), 4}};
    }
    const float ours =
        forecast(*rules_, our_army(mine_), {}) + static_cast<float>(rules_->economy.wave_income) / 2;
    const float growth = clamp(ours / max(forecast(*rules_, enemies_, {}), 1), 0.25F, 8);
    matched_enemies_ = enemies_;
    for (UnitGroup& group : matched_enemies_) group.count *= growth;
  }

  /// The type on its grid whose loss of one cell would hurt least.
  std::uint32_t most_expendable() const {
    std::uint32_t chosen = me_->cells.front();
    float best = std::numeric_limits<float>::lowest();
    for (std::uint32_t type = 0; type < rules_->units.size(); ++type) {
      if (mine_.cells[type] == 0) continue;
      Lineup without = mine_;
      --without.cells[type];
      const float left = outlook(our_army(without)) + static_cast<float>(rules_->refund_for(type));
      if (left <= best) continue;
      best = left;
      chosen = type;
    }
    return chosen;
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

  Purchase considered() {
    study_the_grids();
    const float now = outlook(our_army(mine_));
    Purchase best;
    const auto weigh = [&](Purchase purchase, const Lineup& after, float rent) {
      const float error = random_.between(-difficulty_.misjudgement, difficulty_.misjudgement);
      purchase.merit =
          (outlook(our_army(after)) - now) * (1 + error) / max(static_cast<float>(purchase.cost) + rent, 1);
      if (purchase.merit > best.merit) best = purchase;
    };

    // The fuller the grid, the more a cell is worth, which turns it toward dearer units.
    const float filled = 1 - static_cast<float>(free_cells_) / static_cast<float>(me_->cells.size());
    const float rent = filled * static_cast<float>(rules_->economy.wave_income) * 0.3F;
    const std::optional<std::uint32_t> replacing =
        free_cells_ == 0 ? std::optional(most_expendable()) : std::nullopt;
    for (const std::uint32_t type :
         shortlist(rules_->units.size(), [&](std::uint32_t one) { return one != replacing; })) {
      Lineup with = mine_;
      if (replacing) --with.cells[*replacing];
      ++with.cells[type];
      const std::int64_t cost =
          rules_->units[type].basic.cost - (replacing ? rules_->refund_for(*replacing) : 0);
      weigh({.cost = cost, .type = type, .replacing = replacing}, with, rent);
    }
    for (const std::uint32_t index :
         shortlist(rules_->upgrades.size(), [&](std::uint32_t one) { return can_rise(one); })) {
      Lineup with = mine_;
      ++with.levels[index];
      weigh({.cost = cost_of(index), .upgrade = index}, with, 0);
    }
    return best;
  }

  Cell best_cell_for(const UnitType& type) {
    constexpr float longest_range = 10;
    const Grid& grid = match_->grid;
    const float row = clamp((type.range - 2) / (longest_range - 2), 0, 1) * static_cast<float>(grid.rows - 1);
    Cell chosen;
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < grid.cells(); ++index) {
      if (me_->cells[index] != empty_cell) continue;
      const Cell cell = grid.cell_at(index);
      const float misfit = 4 * std::abs(static_cast<float>(cell.row) - row) +
                           std::abs(grid.track_of(cell.column)) / grid.cell_size;
      const float score = random_.fraction() + (difficulty_.tidy ? misfit : 0);
      if (score >= least) continue;
      least = score;
      chosen = cell;
    }
    return chosen;
  }

  bool buy(const Purchase& purchase) {
    if (purchase.upgrade)
      return !carry_out(*world_, BuyUpgrade{number_, rules_->upgrades[*purchase.upgrade].id});
    if (!purchase.type) return false;
    if (purchase.replacing) {
      const auto index =
          static_cast<std::size_t>(std::ranges::find(me_->cells, *purchase.replacing) - me_->cells.begin());
      carry_out(*world_, SellUnit{number_, match_->grid.cell_at(index)});
    }
    const UnitType& type = rules_->units[*purchase.type].basic;
    return !carry_out(*world_, PlaceUnit{number_, best_cell_for(type), type.id});
  }

  World* world_;
  const Rules* rules_;
  UpgradeTable upgrades_;
  const Match* match_;
  std::uint32_t number_;
  const Player* me_;
  Difficulty difficulty_;
  Random random_;
  std::ptrdiff_t free_cells_;
  Lineup mine_;
  Army allies_;
  Army enemies_;
  Army matched_enemies_;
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
