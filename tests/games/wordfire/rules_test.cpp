#include "games/wordfire/range.hpp"
#include "wordfire/sim/enemies.hpp"

namespace wordfire {
namespace {

TEST(Shots, FlyAt900PixelsASecondAndPayWhenTheEnemyDies) {
  Range range;
  range.enemy({"fern"}, 120).submit({"fern"}).run(10);
  EXPECT_NEAR(range.all<Position>().back().at.y, 570 - 150, 0.01);
  EXPECT_EQ(range.progress().score, 0);
  EXPECT_EQ(range.left(), Texts{});
  EXPECT_EQ(range.progress().score, 40);
  EXPECT_EQ(range.world().count<Shot>(), 0);
}

TEST(Shots, PreferACurrentWordThenALaterOneThenABeginning) {
  Range range;
  range.enemy({"moss"}, 100).enemy({"oak", "moss"}, 200).enemy({"mossy"}, 300);
  EXPECT_EQ(range.submit({"moss"}).left(), (Texts{"oak", "moss", "mossy"}));
  EXPECT_EQ(range.submit({"moss"}).left(), (Texts{"oak", "mossy"}));
  EXPECT_EQ(range.submit({"moss"}).left(), Texts{"oak"});
}

TEST(Shots, PreferTheLowestEnemyThenTheLowestIndex) {
  Range range;
  range.enemy({"elm"}, 100).enemy({"Elm"}, 300).enemy({"ELM"}, 300);
  EXPECT_EQ(range.submit({"elm"}).left(), (Texts{"elm", "ELM"}));
}

TEST(Shots, NeedThreeLettersAndSixtyPercentOfACurrentWord) {
  EXPECT_EQ(Range().enemy({"oak"}).submit({"oa"}).left().size(), 1);
  EXPECT_EQ(Range().enemy({"берёзовый"}).submit({"берёз"}).left().size(), 1);
  EXPECT_EQ(Range().enemy({"Bärchen"}).submit({"baerc"}).left().size(), 1);
  EXPECT_EQ(Range().enemy({"red", "maple"}).submit({"mapl"}).left().size(), 2);
  Range range;
  EXPECT_EQ(range.enemy({"maple"}).submit({"map"}).left(), Texts{});
  EXPECT_EQ(range.progress().score, 15);
}

TEST(Shots, GoWhenTheirTargetCostsALife) {
  Range range;
  range.enemy({"yew"}, 538, 0, 240).submit({"yew"}).run(1);
  EXPECT_EQ(range.world().count<Position>(), 0);
  EXPECT_EQ(range.progress().lives, 2);
  EXPECT_EQ(range.progress().score, 0);
}

TEST(Armour, AbsorbsShotsAndLeavesTheWordOpen) {
  Range range;
  range.enemy({"ash"}, 100, 2).submit({"ash", "ash"});
  EXPECT_EQ(range.left(), Texts{"ash"});
  EXPECT_EQ(range.all<Armour>().front().left, 0);

  Range at_once;
  at_once.enemy({"ash"}, 100, 2).submit({"ash", "ash", "ash", "ash"}).run(1);
  EXPECT_EQ(at_once.world().count<Shot>(), 3);
  EXPECT_EQ(at_once.left(), Texts{});
}

TEST(Bosses, ShowOneLayerAtATime) {
  Range range;
  range.game.send(SpawnEnemy{{{"red", "green"}, {"blue"}}, {400, 100}});
  EXPECT_EQ(range.submit({"blue", "green"}).left(), Texts{"red"});
  EXPECT_EQ(range.submit({"red"}).left(), Texts{"blue"});
  EXPECT_EQ(range.progress().score, 0);
  EXPECT_EQ(range.submit({"blue"}).left(), Texts{});
  EXPECT_EQ(range.progress().score, 120);
}

TEST(Streaks, RaiseTheMultiplierUntilAMiss) {
  Range range;
  range.enemy({"a"}, 100, 10).submit(Texts(11, "a")).submit({"", " "}).left();
  EXPECT_EQ(range.progress().streak, 11);
  EXPECT_EQ(range.progress().score, 10 * 10 + 20);
  range.submit({"a"}).run(1);
  EXPECT_EQ(range.progress().streak, 0);
  EXPECT_EQ(range.statistics().best_streak, 11);
}

TEST(Lives, StopAtZeroAndThenCommandsAreRefused) {
  Range range;
  for (int enemy = 0; enemy < 4; ++enemy) range.enemy({"oak"}, 540);
  range.run(1);
  EXPECT_EQ(range.progress().lives, 0);
  EXPECT_TRUE(range.game.finished());
  range.enemy({"oak"}).type("oak");
  EXPECT_EQ(range.game.rejections().size(), 2);
}

TEST(Scripts, CannotSpawnWordsThatNobodyCouldType) {
  for (const std::string& word : Texts{"", "two words", "\u200b", std::string(33, 'a')}) {
    EXPECT_TRUE(support::is_bad_input([&] { Range().enemy({word}); }, {"layers[0][0]", "1 to 32 letters"}));
  }
}

}  // namespace
}  // namespace wordfire
