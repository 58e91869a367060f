#include "muster/view/view.hpp"

#include <gtest/gtest.h>

#include "muster/input/input.hpp"

namespace muster::view_test {
namespace {

struct Spot {
  Vec2 at;
};
MUSTER_COMPONENT(Spot, at);

TEST(Tween, BlendsOnlyEntitiesThatItRemembers) {
  World world;
  InlineExecutor executor;
  const Entity kept = world.create(Spot{{2, 2}});
  const Entity gone = world.create(Spot{{100, 100}});
  Tween tween;
  tween.remember<Spot>(world, executor);
  world.destroy(gone);
  EXPECT_EQ(tween.at(kept, {6, 2}, 0.25F), (Vec2{3, 2}));
  EXPECT_EQ(tween.at(world.create(Spot{}), {6, 2}, 0.25F), (Vec2{6, 2}));
  EXPECT_EQ(tween.at(world.create(Spot{}), {6, 2}, 0.25F), (Vec2{6, 2}));
}

struct Aim {
  static constexpr std::string_view name = "aim";
  enum class Hand { left, right } hand = Hand::left;
  float x = 0;
};

struct Range : Scene {
  void add_systems(Schedule& /*schedule*/) const override {}
  void populate(World& /*world*/, Random /*random*/) const override {}
  void add_commands(CommandTable& table) const override {
    const auto declare = [](Form& form, Aim& aim) {
      form.required("hand", aim.hand, Choice{{"left", "right"}}, "");
      form.required("x", aim.x, Number{0, 10}, "");
    };
    table.add<Aim>("", declare, [](World& world, const Aim& aim, Random /*random*/) -> Refusal {
      world.create(Spot{{aim.x, 0}});
      return {};
    });
  }
};

TEST(Frame, ACommandWithAFieldOutOfRangeIsRefusedAndTheGameGoesOn) {
  const Range scene;
  InlineExecutor executor;
  Game game(scene, executor);
  const Launch launch;
  const Input input;
  Requests requests;
  const Frame frame(game, launch, input, executor, requests);
  for (const Aim aim : {Aim{.x = 11}, Aim{.x = NAN}, Aim{.hand = Aim::Hand{7}}, Aim{.x = 3}}) frame.send(aim);
  game.tick();
  EXPECT_EQ(game.world().count(), 1);
  ASSERT_EQ(frame.rejections().size(), 3);
  EXPECT_EQ(frame.rejections()[0].command, "aim");
  EXPECT_NE(frame.rejections()[0].reason.find("from 0 to 10"), std::string::npos);
}

TEST(Repeater, FiresAtOnceAndThenNoFasterThanItsPeriod) {
  Repeater repeater(0.05F);
  EXPECT_FALSE(repeater.fires(false, 10));
  std::string fired;
  for (int frame = 0; frame < 7; ++frame) fired += repeater.fires(true, 0.02F) ? 'x' : '.';
  EXPECT_EQ(fired, "x..x..x");
}

struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);

struct OneDot : Scene, View {
  void add_systems(Schedule& /*schedule*/) const override {}
  void populate(World& world, Random /*random*/) const override { world.create(Position{{10, -5}}); }
  void draw(const Frame& frame, DrawList& list) override {
    list.fit = Fit::of({{-10, -5}, {10, 5}}, frame.uncovered);
  }
};

TEST(View, LocatesAnEntityThroughTheFitOfAFlatList) {
  OneDot dot;
  InlineExecutor executor;
  Game game(dot, executor);
  const Launch launch;
  Input input;
  input.size = {400, 400};
  Requests requests;
  const Frame frame(game, launch, input, executor, requests);
  const Entity entity = game.world().nth<Position>(0);
  DrawList list;
  dot.draw(frame, list);
  EXPECT_EQ(dot.locate(frame, list, entity)->centre(), (Vec2{400, 100}));
  EXPECT_EQ(list.fit.to_field({400, 100}), (Vec2{10, -5}));
  list.clear();
  EXPECT_EQ(dot.locate(frame, list, entity)->centre(), (Vec2{10, -5}));
}

}  // namespace
}  // namespace muster::view_test
