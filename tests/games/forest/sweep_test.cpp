// What is particular to Happy Forest in a sweep: bots, unit columns and duels.
#include "forest/sim/scene.hpp"
#include "network/sweep/csv.hpp"
#include "support/sweeps.hpp"

namespace forest {
namespace {

using support::brief_sweep;
using support::mentions;

TEST(ForestSweep, EmptySeatsGoToNormalBotsUnlessTheCommandLineKeepsThem) {
  const auto bots = [](SettingSources settings) {
    const auto levels =
        sweep::make_plan({brief_sweep<ForestScene>({}).scene, std::move(settings)}).combinations[0].bots;
    return levels[0] + '/' + levels[1];
  };
  const support::Folder folder;
  EXPECT_EQ(bots({}), "normal/normal");
  EXPECT_EQ(bots({.preset = "classic"}), "normal/normal");
  EXPECT_EQ(bots({.config_file = folder.write("a.toml", "match.bots = ['None', 'hard']")}), "normal/hard");
  EXPECT_EQ(bots({.assignments = {"match={players=2, bots=['none', 'easy']}"}}), "none normal/easy normal");
}

TEST(ForestSweep, NamesTheCombinationThatBreaksARuleOfTwoSettings) {
  const auto request =
      brief_sweep<ForestScene>({"units.grunt.attack=ranged,melee", "units.grunt.projectile_speed=0,9"});
  EXPECT_TRUE(support::is_bad_input(
      [&] { make_plan(request); },
      {"with units.grunt.attack=melee, units.grunt.projectile_speed=9", "ranged attacks"}));
}

TEST(ForestSweep, CombinationsWithOtherTypesShareOneSetOfColumns) {
  sweep::Request request = brief_sweep<ForestScene>({"units=[{id='a'}],[{id='b,\"'}]"});
  request.max_ticks = 2400;
  const support::PlayedSweep played(request);
  EXPECT_EQ(header_line(played.plan),
            "combination,units,bot_0,bot_1,seed,winner,ticks,base_0,base_1,cells_0_a,cells_1_a,"
            R"("cells_0_b,""","cells_1_b,""",hash,settings)"
            "\r\n");
  for (std::size_t type = 0; type < 2; ++type) {
    EXPECT_GT(played.tallies[type].mean_per_team(played.plan.types[type]), 0);
    EXPECT_EQ(played.tallies[1 - type].mean_per_team(played.plan.types[type]), 0);
  }
}

TEST(ForestSweep, TheReportEscapesUsersTextAndShowsEachCombinationsDuels) {
  support::PlayedSweep played(
      brief_sweep<ForestScene>({"units.b.damage=1,90", "units.b.name='<i>{}'"},
                               {"units=[{id='<img src=\"x\">&', cost=99}, {id='b', cost=99}]"}));
  const std::vector<sweep::DuelTable> duels = play_duels(played.plan, played.pool);
  EXPECT_GT(duels.at(0)[0][1], 50);
  EXPECT_GT(duels.at(1)[1][0], 50);

  const std::string page = report_page(played.plan, played.tallies, duels);
  EXPECT_TRUE(
      mentions(page, {">&lt;img src=&quot;x&quot;&gt;&amp;</th>", ">&lt;i&gt;{}</div>", "0.0% (0.0 to 65.8)",
                      " changed\"", ">−" + std::to_string(duels[0][0][1]) + '<'}));
  for (const char* absent : {"<img", "<i>", "nan"}) EXPECT_EQ(page.find(absent), std::string::npos) << absent;
}

}  // namespace
}  // namespace forest
