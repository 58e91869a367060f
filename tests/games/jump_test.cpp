// What views show and send after the world has been given another moment's state.
#include "explore/sim/commands.hpp"
#include "explore/view/view.hpp"
#include "forest/sim/commands.hpp"
#include "forest/view/forest_view.hpp"
#include "support/errors.hpp"
#include "support/played.hpp"

namespace {

using namespace muster;

template <class SceneType, class ViewType>
class Watched : public support::Played<SceneType> {
 public:
  explicit Watched(const SettingSources& settings = {}) : support::Played<SceneType>(settings) {}

  /// Returns all the text that it shows.
  std::string frame(int ticks = 0) {
    Frame now(this->game, launch_, input_, executor_, requests_);
    now.shell = &shell;
    view_.control(now);
    for (; ticks > 0; --ticks) view_.after_tick(this->run(1).world(), this->game.events());
    DrawList list;
    view_.draw(now, list);
    std::string all = "|";
    for (const Overlay::Item& item : list.overlay.items()) {
      if (const auto* text = std::get_if<Overlay::Text>(&item))
        (all += list.overlay.characters(*text)) += '|';
    }
    return all;
  }

  void jump_to(const Snapshot& snapshot) {
    this->game.restore(snapshot);
    this->game.resume();
    view_.after_jump(this->world());
  }

  GameShell shell;

 private:
  ViewType view_{this->scene};
  Launch launch_;
  Input input_;
  InlineExecutor executor_;
  Requests requests_;
};

using WatchedForest = Watched<forest::ForestScene, forest::ForestView>;

TEST(ForestJump, BringsBackTheUnitsFromBeforeAReloadAndForgetsRefusals) {
  WatchedForest forest;
  const std::string at_start = forest.frame();
  Snapshot start;
  start.take(forest.world());
  forest.game.send_script(R"({"tick": 1, "do": "reload", "units": [{"id": "newt", "cost": 1}]}
                             {"tick": 2, "do": "sell", "player": 0, "cell": [0, 0]})",
                          "script");
  const std::string later = forest.frame(3);
  ASSERT_EQ(forest.game.rejections().size(), 1);
  EXPECT_TRUE(support::mentions(later, {"newt", forest.game.rejections()[0].reason.substr(1)}));
  forest.jump_to(start);
  EXPECT_EQ(forest.frame(), at_start);
}

TEST(ForestJump, ShowsTheEndScreenOnlyOnceTheMatchIsOver) {
  WatchedForest forest(support::with({"bases.health=1", "bases.damage=0"}));
  Snapshot start;
  start.take(forest.world());
  for (int minute = 0; minute < 30 && !forest.game.finished(); ++minute) forest.frame(60 * ticks_per_second);
  Snapshot end;
  end.take(forest.world());
  forest.jump_to(start);
  EXPECT_FALSE(support::mentions(forest.frame(), {"Play again"}));
  forest.jump_to(end);
  EXPECT_TRUE(support::mentions(forest.frame(), {"Play again"}));
}

TEST(ForestTutorial, MovesOnAsThePlayerActsAndIsNotGivenTwice) {
  WatchedForest forest;
  EXPECT_TRUE(support::mentions(forest.frame(), {"Paused", "With the Grunt card"}));
  for (std::int32_t column = 0; column < 3; ++column)
    forest.game.send(forest::PlaceUnit{0, {column, 0}, "grunt"});
  forest.frame(1);
  EXPECT_TRUE(support::mentions(forest.frame(), {"Now click the Archer card"}));

  WatchedForest second;
  second.shell.remember("forest.taught", "yes");
  EXPECT_FALSE(support::mentions(second.frame(), {"Skip lessons"}));
}

TEST(ForestStart, OffersWhatWasChosenLastAndBearsAnyText) {
  WatchedForest forest(support::with({"view.start_screen=true"}));
  forest.shell.remember("forest.map", "serpent");
  forest.shell.remember("forest.opponent", "hard");
  forest.shell.remember("forest.players", "99");
  EXPECT_TRUE(support::mentions(forest.frame(), {"|Serpent|", "and rebuilds", "|1|"}));
  forest.shell.remember("forest.map", "not\xffUTF-8");
  EXPECT_EQ(forest.shell.remembered("forest.map"), "");
}

TEST(ExploreJump, EndsAWalkWhoseKeysAreNotHeld) {
  Watched<explore::ExploreScene, explore::ExploreView> wood(support::with({"map.blank=[900, 900]"}));
  wood.game.send(explore::Steer{{1, 0}});
  wood.frame(5);
  Snapshot walking;
  walking.take(wood.world());
  const Vec2 place = wood.all<explore::Position>().front().at;
  wood.frame(5);
  EXPECT_NE(wood.all<explore::Position>().front().at, place);
  wood.jump_to(walking);
  wood.frame(5);
  EXPECT_EQ(wood.all<explore::Position>().front().at, place);
}

}  // namespace
