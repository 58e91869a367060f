#include "sandbox/sim/skirmish/orders.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "support/played.hpp"

namespace sandbox {
namespace {

class Builder : public testing::Test {
 protected:
  const BuiltBattle& battle() const { return played.world().singleton<BuiltBattle>(); }

  void paint_two_armies() {
    played.game.send(Paint{.team = 0, .at = {60, 20}, .radius = 5});
    played.game.send(Paint{.team = 1, .at = {100, 60}, .radius = 3});
  }

  void fight_it_out() {
    played.game.send(StartBattle{});
    for (int second = 0; second < 120 && !battle().is_over(); ++second) played.run(ticks_per_second);
    EXPECT_EQ(played.game.scene().check(played.world()), Refusal{});
  }

  support::Played<SkirmishScene> played{{.preset = "builder", .assignments = {"builder.layout=empty"}}};
};

TEST_F(Builder, ArmiesFindEachOtherRoundAWallAndFightUntilOneIsGone) {
  paint_two_armies();
  played.game.send(Paint{.with = Paint::With::wall, .at = {80, 0}, .from = Vec2{80, 70}, .radius = 1});
  fight_it_out();
  EXPECT_EQ(std::pair(battle().phase, battle().winner), std::pair(BattlePhase::won, 0U));
  for (const Team team : played.all<Team>()) EXPECT_EQ(team.number, 0);
}

TEST_F(Builder, FrontRanksDoNotFuse) {
  played.game.send(Paint{.team = 0, .at = {70, 40}, .radius = 8});
  played.game.send(Paint{.team = 1, .at = {90, 40}, .radius = 8});
  played.game.send(StartBattle{});
  const std::vector<Position> units = played.run(4 * ticks_per_second).all<Position>();
  ASSERT_GT(units.size(), 300);
  const float radius = played.scene.types().front().radius;
  for (const Position one : units)
    EXPECT_EQ(
        std::ranges::count_if(units, [&](Position other) { return length(other.at - one.at) < radius; }), 1);
}

TEST_F(Builder, ArmiesThatAreWalledApartEndInADraw) {
  paint_two_armies();
  played.game.send(Paint{.with = Paint::With::wall, .at = {80, 0}, .from = Vec2{80, 90}, .radius = 1});
  fight_it_out();
  EXPECT_EQ(std::pair(battle().phase, battle().winner), std::pair(BattlePhase::stalemate, team_count));
}

TEST_F(Builder, ThePaintingOutlastsAFightAndAStrokeIsUndoneWhole) {
  played.game.send(StartBattle{});
  paint_two_armies();
  played.run(1);
  ASSERT_EQ(played.game.rejections().size(), 1);
  EXPECT_EQ(played.game.rejections()[0].reason, "paint an army for Blue first");
  const Plan painted = battle().plan;
  played.game.send(Paint{.with = Paint::With::nothing, .at = {60, 20}});
  played.game.send(Paint{.with = Paint::With::nothing, .at = {100, 60}, .from = Vec2{60, 20}});
  played.run(1);
  EXPECT_NE(battle().plan, painted);
  played.game.send(UndoPainting{});
  played.game.send(StartBattle{});
  played.game.send(Order{.team = 0, .mode = OrderMode::hold});
  EXPECT_GT(played.run(60).world().count<Unit>(), 100);
  played.game.send(EditBattle{});
  EXPECT_EQ(played.run(1).world().count<Unit>(), 0);
  EXPECT_EQ(battle().plan, painted);
}

}  // namespace
}  // namespace sandbox
