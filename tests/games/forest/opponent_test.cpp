#include "forest/sim/balance/duel.hpp"
#include "forest/sim/balance/one_idea_player.hpp"
#include "forest/sim/bots/forecast.hpp"
#include "games/forest/forest.hpp"

namespace forest {
namespace {

TEST(Balance, AtEqualGoldEveryTypeBeatsOneAndLosesToAnother) {
  const std::vector<std::string> ids = ids_of(PlayedForest().scene.rules().units);
  std::vector<int> wins(ids.size());
  std::vector<int> losses(ids.size());
  for (std::size_t first = 0; first < ids.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      const bool open = wins[first] == 0 || losses[first] == 0 || wins[second] == 0 || losses[second] == 0;
      const float margin = open ? duel({}, first, second, 240) : 0;
      if (std::abs(margin) < 0.1F) continue;
      ++wins[margin > 0 ? first : second];
      ++losses[margin > 0 ? second : first];
    }
  }
  for (std::size_t type = 0; type < ids.size(); ++type)
    EXPECT_TRUE(wins[type] > 0 && losses[type] > 0) << ids[type];
}

TEST(Balance, EachTypeBeatsThoseThatTheShopSaysItDoes) {
  const Rules rules = PlayedForest().scene.rules();
  int claims = 0;
  for (std::size_t winner = 0; winner < rules.units.size(); ++winner) {
    for (std::size_t loser = 0; loser < rules.units.size(); ++loser) {
      if (clear_edge(rules, winner, loser, duel_gold) <= 0) continue;
      ++claims;
      EXPECT_GT(duel({}, winner, loser, duel_gold), 0.1F)
          << id_of(rules.units[winner]) << " against " << id_of(rules.units[loser]);
    }
  }
  EXPECT_GE(claims, 20);
}

TEST(Bot, BuysATierWhenNoTypeIsUnlockedWithoutOne) {
  PlayedForest played(support::with({"match.bots=['none', 'hard']", "units=[{id='newt', tier=2}]"}));
  while (played.world().count<Unit>() == 0 && played.world().singleton<Match>().waves < 8) played.run(60);
  EXPECT_GT(played.world().count<Unit>(), 0);
}

TEST(Bot, AHardOneBeatsAPlayerWhoBuysNothingButTreants) {
  PlayedForest played(support::with({"match.bots=['none', 'hard']"}));
  OneIdeaPlayer treants(0, "treant", 1);
  while (!played.game.finished()) {
    treants.play(played.game);
    played.run(1);
  }
  EXPECT_GT(worth_of(played.scene.rules(), played.player(0)), 1000);
  EXPECT_EQ(played.match().winner, Side::team_1);
}

TEST(Bot, AHardOneAnswersFlyersWithWhatCanHitThem) {
  PlayedForest played(
      support::with({"match.bots=['none', 'hard']", "economy.start_gold=220", "units.owl.tier=1"}));
  for (std::int32_t column = 0; column < 6; ++column) played.game.send(PlaceUnit{0, {column, 0}, "owl"});
  played.run_to_wave();
  std::uint32_t answers = 0;
  for (std::size_t cell = 0; cell < played.match().grid.cells(); ++cell) {
    const std::uint32_t type = played.player(1).cells[cell];
    if (type != empty_cell && played.scene.rules().units[type].can_hit(Level::air))
      answers += played.player(1).squads[cell];
  }
  EXPECT_GE(answers, 5);
}

TEST(Bot, AnEasyOneBeatsAPlayerWhoDoesNothing) {
  PlayedForest played(support::with({"match.bots=['easy', 'none']"}));
  while (!played.game.finished()) played.run(1);
  EXPECT_EQ(played.match().winner, Side::team_0);
  EXPECT_LT(played.match().waves, 12);
}

TEST(Bot, AtMostOneOfEachTeamActsInATickAndAllGetTheirTurn) {
  PlayedForest played(support::with({"match={players=8, bots=[], other_bots='easy'}"}));
  for (int tick = 0; tick < 300; ++tick) {
    const std::vector<Player> before = played.match().players;
    played.run(1);
    std::array<int, team_count> buyers{};
    for (std::size_t number = 0; number < before.size(); ++number)
      buyers[before[number].team] += played.player(number).cells != before[number].cells ? 1 : 0;
    ASSERT_LE(std::ranges::max(buyers), 1) << "in tick " << tick;
  }
  for (const Player& player : played.match().players) EXPECT_LT(player.gold, 100);
}

TEST(Bot, TakesATeamsUnitsOfOneTypeAsOneCompany) {
  const Rules rules = PlayedForest(two_people()).scene.rules();
  Lineup plain{std::vector<float>(rules.units.size()), {0, 0, 0}};
  plain.squads[0] = 3;
  Lineup tough{plain.squads, {0, 1, 0}};
  tough.squads[0] = tough.squads[2] = 1;
  Army army;
  enlist(army, UpgradeTable(rules), plain);
  enlist(army, UpgradeTable(rules), tough);
  ASSERT_EQ(army.size(), 2);
  EXPECT_EQ(army[0].count, 4);
  EXPECT_FLOAT_EQ(army[0].stats.basic.health, 115 * (3 + 1.15F) / 4);
  EXPECT_EQ(army[1].count, rules.units[2].squad);
}

TEST(Bot, ForecastsOnlyATeamsMainTypesAtTheWorthOfAll) {
  Rules rules;
  rules.units.resize(3 * most_forecast_types);
  std::vector team(2, Lineup{std::vector<float>(rules.units.size(), 1), {}});
  std::fill_n(team[1].squads.begin(), most_forecast_types, 3);
  keep_main_types(rules, team);
  for (std::size_t type = 0; type < rules.units.size(); ++type) {
    EXPECT_EQ(team[0].squads[type], type < most_forecast_types ? 2 : 0);
    EXPECT_EQ(team[1].squads[type], type < most_forecast_types ? 6 : 0);
  }
}

TEST(Bot, ThinksNoLongerAboutManyTypesAndUpgradesThanAboutSome) {
  // Every forecast allocates, so this counts them, in the busiest tick. The grids fill up, and then the bots
  // replace units.
  const auto allocations = [](int count) {
    std::string list = "[";
    for (int id = 0; id < count; ++id) list += "{id='n" + std::to_string(id) + "', cost=1},";
    PlayedForest played(support::with({"match.bots=['hard', 'none']", "grid={columns=2, rows=1}",
                                       "units=" + list + ']', "upgrades=" + list + ']'}));
    played.run(wave_ticks * 3 / 4);
    std::size_t made = 0;
    for (int tick = 0; tick < wave_ticks / 5; ++tick)
      made = std::max(made, support::allocations_in([&] { played.run(1); }));
    EXPECT_LT(played.player(0).gold, 100);
    return made;
  };
  EXPECT_LT(allocations(256), 2 * allocations(20));
}

TEST(Bot, CopesWithFreeUnitsNoUpgradesAndAFullGrid) {
  PlayedForest played(support::with({"match.bots=['hard', 'easy']", "grid={rows=1, columns=2}", "upgrades=[]",
                                     "units=[{id='a', cost=0}, {id='b', cost=5, damage=0}]"}));
  played.run(3 * wave_ticks);
  EXPECT_EQ(std::ranges::count(played.player(1).cells, empty_cell), 0);
  EXPECT_GE(played.player(0).gold, 0);
}

}  // namespace
}  // namespace forest
