#include "sandbox/sim/skirmish/orders.hpp"

#include "muster/playback/save.hpp"

#include "battle/sim/spread.hpp"
#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"
#include "support/played.hpp"

namespace orders_test {
namespace {

using namespace sandbox;
using support::mentions;

/// A map of 40 by 20, with these settings of the first unit type. The file is gone once the game has begun.
class OnMap : public support::Played<SkirmishScene> {
 public:
  explicit OnMap(const std::string& grunt = "radius=0.4", GridBox wall = {},
                 const support::Folder& folder = {})
      : Played(support::with({"field.map=" + in_quotes(folder.write("field.map", map_with(wall))),
                              "units.grunt={" + grunt + '}'})) {}

  Entity spawn(std::uint32_t team, Vec2 at) {
    game.send(SpawnUnit{team, 0, at});
    return entities_by_index<Unit>(run(1).world()).back();
  }

  Vec2 at(Entity unit) const { return world().get<Position>(unit).at; }
  float health(Entity unit) const { return world().get<Health>(unit).left; }

 private:
  static std::string map_with(GridBox wall) {
    std::string text = "type octile\nheight 20\nwidth 40\nmap";
    GridBox{{}, {40, 20}}.each(
        [&](GridCell cell) { text.append(cell.x == 0 ? "\n" : "").append(wall.contains(cell) ? "@" : "."); });
    return text;
  }
};

TEST(Orders, WithoutOneAUnitMarchesRoundWallsOnABasePointThatIsMovedOutOfThem) {
  OnMap field("radius=0.4, speed=12", {{10, 16}, {30, 19}});
  EXPECT_EQ(field.world().singleton<Roster>().base_points[1], (Vec2{20.5F, 19.5F}));
  const Entity unit = field.spawn(0, {20, 2});
  EXPECT_LT(length(field.run(200).game.world().get<Position>(unit).at - Vec2{20.5F, 19.5F}), 0.1F);
}

TEST(Orders, AttackStopsToFightMoveWalksOnAndHoldStays) {
  for (const OrderMode mode : {OrderMode::attack, OrderMode::move, OrderMode::hold}) {
    OnMap field("radius=0.4, speed=12, sight=6, damage=1");
    const Entity enemy = field.spawn(1, {20, 14});
    field.game.send(Order{.team = 1, .mode = OrderMode::hold});
    const Entity own = field.spawn(0, {5, 10});
    field.game.send(Order{.team = 0, .to = Vec2{35, 10}, .mode = mode});
    field.run(200);
    const Vec2 wanted = mode == OrderMode::attack ? field.at(enemy)
                        : mode == OrderMode::move ? Vec2{35, 10}
                                                  : Vec2{5, 10};
    EXPECT_LT(length(field.at(own) - wanted), 1.5F);
    EXPECT_EQ(field.health(enemy) < 100, mode == OrderMode::attack);
    EXPECT_LT(length(field.at(enemy) - Vec2{20, 14}), 0.3F);
    EXPECT_NE(field.world().get<Stance>(own).mode, OrderMode::move);
  }
}

TEST(Orders, ALineThatHoldsLetsFriendsThroughAndClosesAgainButIsAWallToEnemies) {
  for (const std::uint32_t team : {0U, 1U}) {
    OnMap field("radius=0.4, speed=9, damage=0", {{0, 5}, {40, 20}});
    field.game.send(SpawnBlock{0, 6, {{20, 0}, {20, 5}}});
    field.game.send(Order{.team = 0, .mode = OrderMode::hold});
    const std::vector<Position> posts = field.run(1).all<Position>();
    field.game.send(SpawnBlock{team, 20, {{2, 0}, {10, 5}}});
    field.game.send(
        Order{.team = team, .to = Vec2{35, 2.5F}, .box = Box{{}, {12, 5}}, .mode = OrderMode::move});
    const std::vector<Position> places = field.run(600).all<Position>();
    for (std::size_t unit = 0; unit < places.size(); ++unit) {
      if (unit < posts.size()) {
        EXPECT_LT(length(places[unit].at - posts[unit].at), 1) << team;
      } else {
        EXPECT_EQ(places[unit].at.x > 21, team == 0);
      }
    }
  }
}

TEST(Orders, AUnitAimsAtTheNearestEnemyThatNoWallHides) {
  OnMap field("range=9, speed=0, cooldown=100", {{12, 0}, {13, 9}});
  const Entity hidden = field.spawn(1, {14, 5});
  const Entity seen = field.spawn(1, {10, 13});
  const Entity archer = field.spawn(0, {10, 5});
  EXPECT_EQ(field.health(hidden), 100);
  EXPECT_EQ(field.health(seen), 90);
  field.game.send(SetWalls{{{9, 9}, {12, 10}}});
  EXPECT_FALSE(field.run(1).world().get<Target>(archer).who);
}

TEST(Orders, NameUnitsByBoxOrByIdAndPassOverTheDead) {
  OnMap field("speed=0");
  const std::vector<Entity> units{field.spawn(0, {5, 5}), field.spawn(0, {15, 5}), field.spawn(0, {25, 5})};
  field.game.send(Order{.team = 0, .to = Vec2{1, 1}, .box = Box{{0, 0}, {10, 10}}});
  field.game.send(Order{
      .team = 0, .to = Vec2{2, 2}, .units = EntityList(std::vector{units[2], Entity{units[1].index, 9}})});
  field.run(1);
  EXPECT_EQ(field.all<Goal>()[0].at, (Vec2{1, 1}));
  EXPECT_EQ(field.all<Goal>()[1].at, (Vec2{20, 18}));
  EXPECT_EQ(field.all<Goal>()[2].at, (Vec2{2, 2}));
}

TEST(Orders, ABadOneIsRefusedWithItsReasonAndChangesNothing) {
  const auto hash_after = [](const std::string& command, std::string_view reason) {
    OnMap field("radius=0.4", {{0, 0}, {4, 4}});
    field.spawn(0, {5, 5});
    field.spawn(1, {30, 5});
    if (!command.empty()) field.game.send_script(R"({"tick": 2, )" + command + '}', "the test");
    const auto refusals = field.run(2).game.rejections();
    EXPECT_TRUE(mentions(refusals.empty() ? "accepted" : refusals[0].reason, {reason})) << command;
    return field.world().hash();
  };
  const std::uint64_t untouched = hash_after("", "accepted");
  const std::string order = R"("do": "order", "team": 0, )";
  EXPECT_NE(hash_after(order + R"("to": [9, 9], "units": [5])", "accepted"), untouched);
  EXPECT_EQ(hash_after(order + R"("to": [41, 9])", "off the field"), untouched);
  EXPECT_EQ(hash_after(order + R"("to": [9, 9], "units": [5, 6])", "id 6 is no unit of team 0"), untouched);
  EXPECT_EQ(hash_after(order + R"("to": [9, 9], "units": [1])", "no unit"), untouched);
  EXPECT_EQ(hash_after(order + R"("to": [9, 9], "units": [99])", "alive"), untouched);
  EXPECT_EQ(
      hash_after(R"("do": "spawn_block", "team": 0, "count": 3, "box": [0, 0, 4, 4])", "no free ground"),
      untouched);
  EXPECT_EQ(hash_after(R"("do": "wall", "box": [50, 0, 60, 4])", "on the field"), untouched);
  EXPECT_EQ(hash_after(R"("do": "wall", "box": [0, 0, 40, 20])", "no ground"), untouched);
  EXPECT_TRUE(support::is_bad_input([&] { hash_after(order + R"("mode": "move")", ""); }, {"to", "missing"}));
  EXPECT_TRUE(support::is_bad_input([&] { hash_after(R"("do": "wall", "box": [0.5, 0, 4, 4])", ""); },
                                    {"whole numbers"}));
  EXPECT_TRUE(support::is_bad_input(
      [] {
        OnMap("radius=0", {{}, {40, 20}});
      },
      {"field.map", "no free ground"}));
}

TEST(Orders, AndWallsWorkWithoutAMapForUnitsOldAndNew) {
  support::Played<SkirmishScene> played(support::with({"units.grunt.speed=12"}));
  played.game.send(SpawnUnit{0, 0, Vec2{-10, 0}});
  played.run(1).game.send(Order{.team = 0, .to = Vec2{10, 0}});
  played.run(1).game.send(SetWalls{{{0, -50}, {1, 20}}});
  played.game.send(SpawnUnit{1, 0, Vec2{-10, 40}});
  EXPECT_GT(played.run(100).all<Position>()[0].at.y, 15);
  EXPECT_LT(length(played.run(400).all<Position>()[0].at - Vec2{10, 0}), 0.01F);
  EXPECT_LT(played.all<Position>()[1].at.y, -45);
  EXPECT_EQ(played.scene.check(played.world()), Refusal{});
}

TEST(Orders, ASaveCarriesTheMapAndGoesOnAlike) {
  OnMap field("radius=0.4", {{20, 0}, {21, 15}});
  field.game.send(SpawnBlock{0, 60, {{1, 1}, {15, 15}}});
  field.game.send(Order{.team = 0, .to = Vec2{30, 5}});
  const Recording save(save_bytes(field.run(30).game, origin_of(field.scene, "skirmish", "test")), "a save",
                       FileKind::save);
  SkirmishScene scene;
  configure(scene, settings_of(save));
  InlineExecutor executor;
  Game loaded(scene, executor, {}, Game::Start::empty);
  load_save(loaded, save);
  for (int tick = 0; tick < 100; ++tick) loaded.tick();
  EXPECT_EQ(loaded.world().hash(), field.run(100).world().hash());
}

TEST(SpreadOver, GivesEvenPlacesOnlyOnOpenGround) {
  NavGrid grid = NavGrid::open(40, 40);
  grid.fill({{0, 0}, {40, 9}}, NavCell::wall);
  grid.fill({{10, 9}, {20, 30}}, NavCell::wall);
  const std::vector<Vec2> places = spread_over({{-5, 0}, {30, 30}}, 200, &grid);
  ASSERT_EQ(places.size(), 200U);
  for (const Vec2& one : places) {
    EXPECT_TRUE(is_open(grid.at(grid.cell_at(one))) && one.x <= 30 && one.y <= 30);
    for (const Vec2& other : places) ASSERT_TRUE(&one == &other || length(one - other) > 1.3F);
  }
  EXPECT_EQ(spread_over({{0, 0}, {40, 9.1F}}, 1, &grid).size(), 1U);
  EXPECT_NEAR(spread_over({{5, 0}, {5, 10}}, 5, nullptr).back().y, 9, 0.01F);
}

}  // namespace
}  // namespace orders_test
