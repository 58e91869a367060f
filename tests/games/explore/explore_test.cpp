#include "muster/tiles/map.hpp"

#include "explore/sim/commands.hpp"
#include "explore/sim/scene.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"
#include "support/played.hpp"

namespace explore {
namespace {

using namespace support;
using Walk = Played<ExploreScene>;

Vec2 player_in(const Walk& walk) {
  return walk.world().get<Position>(walk.world().singleton<Quest>().player).at;
}

class Explore : public testing::Test {
 protected:
  SettingSources on(const std::string& map) const {
    folder.write("sheet.ppm", sheet(16, 16));
    return with({"map.file=" + in_quotes(folder.write("m.tmx", map))});
  }

  /// A player at the left, then two treasures in a row.
  static std::string corridor(std::string_view cells) {
    return maze({cells},
                R"(<objectgroup><object name="Spawn"/><object id="7" class="treasure" gid="3" x="16" y="8"/>
      <object id="8" type="treasure" gid="3" x="56" y="8"/></objectgroup>)");
  }

  Folder folder;
};

TEST_F(Explore, SteeringHoldsAndADiagonalIsNoFaster) {
  Walk walk(with({"map.blank=[2000, 1000]"}));
  EXPECT_EQ(player_in(walk), (Vec2{976, 476}));
  walk.game.send(Steer{{-1, 0}});
  EXPECT_EQ(player_in(walk.run(1)), (Vec2{972, 476}));
  walk.game.send(Steer{{1, 1}});
  EXPECT_NEAR(length(player_in(walk.run(60)) - Vec2{972, 476}), 240, 0.01);
  EXPECT_EQ(player_in(walk.run(600)), (Vec2{1952, 952}));
  EXPECT_TRUE(is_bad_input([&] { walk.game.send(Steer{{2, 0}}); }, {"dir", "-1 to 1"}));
}

TEST_F(Explore, ThePlayerStartsAtTheSpawnOrElseAtTheFreeSpotNearestTheMiddle) {
  EXPECT_EQ(
      player_in(Walk(on(maze({"....."}, R"(<objectgroup><object class="spawn" x="3"/></objectgroup>)")))),
      (Vec2{3, 0}));
  EXPECT_EQ(player_in(Walk(on(maze({".##.."})))), (Vec2{24, 0}));
}

TEST_F(Explore, TouchingATreasurePicksItUpOnce) {
  Walk walk(on(corridor(".........")));
  walk.game.send(Steer{{1, 0}});
  EXPECT_TRUE(walk.run(2).game.events().of<Found>().empty());
  EXPECT_EQ(walk.run(1).game.events().of<Found>().size(), 1);
  const auto& quest = walk.run(60).world().singleton<Quest>();
  EXPECT_EQ(quest.found, (std::vector<ObjectKey>{7, 8}));
  EXPECT_EQ(quest.left, 0);
  EXPECT_EQ(quest.last_find_tick, 12);
}

TEST_F(Explore, AShyCreatureRunsAwayAndComesHome) {
  Walk walk(on(maze({"...................."}, R"(<objectgroup><object name="spawn" x="40"/>
    <object class="creature" gid="3" x="56" y="8"><properties><property name="shyness" value="50"/>
    <property name="range" value="2"/><property name="speed" value="30"/></properties></object></objectgroup>)")));
  EXPECT_GT(walk.run(30).all<Position>().at(1).at.x, 90);
  walk.game.send(Steer{{-1, 0}});
  EXPECT_NEAR(walk.run(600).all<Position>().at(1).at.x, 56, 3);
}

TEST_F(Explore, ReloadingKeepsFindsAndMovesThePlayerOutOfNewWalls) {
  Walk walk(on(corridor("....#....")));
  walk.game.send(Steer{{1, 0}});
  EXPECT_EQ(player_in(walk.run(20)).x, 24);
  on(corridor("..##....."));
  walk.game.send(Steer{{0, 0}});
  walk.game.send(ReloadMap{});
  EXPECT_EQ(player_in(walk.run(1)).x, 32);
  EXPECT_EQ(walk.world().singleton<Quest>().found.size(), 1);
  EXPECT_EQ(walk.world().count<Treasure>(), 1);
}

TEST_F(Explore, ReloadingABrokenOrUnexpectedMapChangesNothing) {
  Walk walk(on(corridor(".........")));
  Walk untouched(on(corridor(".........")));
  on(corridor("........#"));
  walk.game.send(ReloadMap{hash_text(map_of(walk.world()).hash)});
  walk.run(1);
  on("<map");
  walk.game.send(ReloadMap{});
  EXPECT_EQ(walk.run(1).world().hash(), untouched.run(2).world().hash());
  ASSERT_EQ(walk.game.rejections().size(), 2);
  EXPECT_TRUE(mentions(walk.game.rejections()[0].reason, {"another map"}));
  EXPECT_TRUE(mentions(walk.game.rejections()[1].reason, {"m.tmx", "cut off"}));
}

TEST_F(Explore, SteadyTicksDoNotAllocate) { expect_steady_ticks_not_to_allocate<ExploreScene>({}, 5, 60); }

}  // namespace
}  // namespace explore
