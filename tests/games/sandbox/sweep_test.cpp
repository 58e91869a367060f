// Skirmish's outcome in a sweep.
#include "sandbox/sim/skirmish/scene.hpp"
#include "support/sweeps.hpp"

namespace sandbox {
namespace {

TEST(SkirmishSweep, ABattleEndsAndGoesToTheTeamWithMoreHealthLeft) {
  sweep::Request request = support::brief_sweep<SkirmishScene>({}, {"battle.army=12"});
  request.max_ticks = 20'000;
  support::PlayedSweep played(request);
  EXPECT_EQ(played.tallies[0].unfinished, 0);
  play_rows(played.plan, played.pool, {}, 0, 2, [](std::uint64_t, const sweep::MatchResult& result) {
    const std::uint32_t winner = result.winner.value();
    EXPECT_LT(result.values[0][1 - winner], 12);
    EXPECT_GT(result.values[1][winner], result.values[1][1 - winner]);
  });
}

TEST(SkirmishSweep, HasArmiesUnlessTheSettingsSayOtherwise) {
  const auto units = [](const support::Texts& assignments) {
    return support::PlayedSweep(support::brief_sweep<SkirmishScene>({}, assignments))
        .tallies[0]
        .mean_per_team(0);
  };
  EXPECT_EQ(units({}), 100);
  EXPECT_EQ(units({"battle.army=3"}), 3);
}

}  // namespace
}  // namespace sandbox
