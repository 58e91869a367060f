#include "muster/view/animator.hpp"

#include "engine/presentation/draw/shapes.hpp"
#include "support/errors.hpp"

namespace muster::animator_test {
namespace {

using enum UnitAction;

Model model_with(std::initializer_list<const char*> names, glm::vec3 offset = {0, 1, 0}) {
  std::vector<std::pair<std::string, glm::vec3>> clips;
  for (const char* name : names) clips.emplace_back(name, offset);
  return Model(support::sliding(box_mesh(glm::vec3(1)), clips));
}

std::array<int, 4> clips_of(const AnimatedModel& model) {
  return {model.clip(idle), model.clip(walk), model.clip(attack), model.clip(die)};
}

TEST(AnimatedModel, FindsClipsByTheirUsualNames) {
  const Model model = model_with({"Soldier", "Rig|Death_A", "Walking_Backwards", "Walking_A", "Run",
                                  "1H_Melee_Attack_Chop", "CombatIdle"});
  EXPECT_EQ(clips_of(AnimatedModel(model)), (std::array{6, 3, 5, 1}));
  EXPECT_EQ(clips_of(AnimatedModel(model, {.walk = "run", .die = "Soldier"})), (std::array{6, 4, 5, 0}));
  EXPECT_TRUE(support::is_bad_input([&] { AnimatedModel(model, {.walk = "Rum"}); }, {"Rum", "Run"}));
}

TEST(AnimatedModel, MakesDoWithTheClipsThatThereAre) {
  EXPECT_EQ(clips_of(AnimatedModel(model_with({"Take 001"}))), (std::array<int, 4>{0, 0, 0, rest_pose}));
  EXPECT_EQ(AnimatedModel(model_with({"Take 001"})).seconds(idle), 0);
  EXPECT_EQ(clips_of(AnimatedModel(model_with({"Wave", "Idle"}))), (std::array<int, 4>{1, 1, 1, rest_pose}));
  EXPECT_EQ(AnimatedModel(Model(box_mesh(glm::vec3(1)))).clip(walk), rest_pose);
}

TEST(AnimatedModel, KeepsAWalkOnTheSpotAndLeavesItsHeightAndAFallAlone) {
  const AnimatedModel model(model_with({"Walk", "Die"}, {0, 1, 6}));
  const auto foot_in = [&](ClipNumber clip) {
    return model.model().levels()[0].posed({.clip = clip, .seconds = 0.5F}).bounds()[0];
  };
  EXPECT_LT(glm::distance(foot_in(0), glm::vec3(-0.5F, 0.5F, -0.5F)), 1e-4F);
  EXPECT_NEAR(foot_in(1).z, 2.5, 1e-4);
}

struct Soldier {};
MUSTER_TAG(Soldier);

struct Parade : Scene {
  void add_systems(Schedule& /*schedule*/) const override {}
  void populate(World& world, Random /*random*/) const override {
    for (int count = 0; count < 2; ++count) world.create(Soldier{});
  }
};

struct Animator : testing::Test {
  /// A frame for each tick. It returns the first soldier in the last.
  Instance after(int ticks, const UnitPose& pose) {
    Instance instance;
    for (; ticks > 0; --ticks) {
      game.tick();
      animator.start_frame(Frame(game, launch, input, executor, requests));
      instance = animator.animate(first, model, pose);
    }
    return instance;
  }

  Parade scene;
  InlineExecutor executor;
  Game game{scene, executor};
  Launch launch;
  Input input;
  Requests requests;
  Entity first = game.world().nth<Soldier>(0);
  AnimatedModel model{model_with({"Idle", "Walk", "Attack", "Die"})};
  CrowdAnimator animator;
};

TEST_F(Animator, PlaysAtItsRateAndOutOfStepWithOthers) {
  const float start = after(1, {.action = walk, .rate = 0}).animation.seconds;
  const Instance other = animator.animate(game.world().nth<Soldier>(1), model, {.action = walk, .rate = 0});
  EXPECT_GT(std::abs(other.animation.seconds - start), 0.2F);
  EXPECT_NEAR(after(40, {.action = walk, .rate = 2}).animation.seconds, std::fmod(start + 4.F / 3, 1.F),
              1e-4);
}

TEST_F(Animator, FadesFromThePoseThatItHad) {
  const ClipPlayback walking = after(20, {.action = walk}).animation;
  const ClipPlayback changed = after(1, {.action = attack}).animation;
  EXPECT_EQ(changed.clip, 2);
  EXPECT_GT(changed.fade, 200);
  EXPECT_EQ(changed.from_frame, model.model().clips().frame_of(walking));
  EXPECT_EQ(after(12, {.action = attack}).animation.fade, 0);
  EXPECT_EQ(after(1, {.action = attack, .part = 0.75F}).animation.seconds, 0.75F);
}

TEST_F(Animator, TurnsSmoothlyEvenRightRoundAndKeepsItsFacingWhenToldNone) {
  Vec2 facing = after(1, {.toward = {5, 0}}).facing;
  EXPECT_EQ(facing, (Vec2{1, 0}));
  for (int tick = 0; tick < 60; ++tick) {
    const Vec2 next = after(1, {.toward = {-5, 0}}).facing;
    EXPECT_GT(dot(next, facing), 0.9F) << tick;
    facing = next;
  }
  EXPECT_LT(facing.x, -0.99F);
  for (const float none : {0.F, NAN}) EXPECT_EQ(after(1, {.toward = {none, 0}}).facing, facing);
  EXPECT_EQ(animator.facing_of(first), facing);
  animator.forget();
  EXPECT_EQ(animator.facing_of(first), std::nullopt);
}

TEST_F(Animator, TheFallenPlayTheirClipLieAndGo) {
  FallenUnits fallen(3, 2);
  for (const float x : {1.F, 2.F, 3.F}) fallen.add(model, {.at = {x, 0}}, static_cast<double>(x));
  DrawList list;
  fallen.draw(3.5, list);
  const std::span<const Instance> bodies = list.crowds()[0].instances;
  ASSERT_EQ(bodies.size(), 2U);
  EXPECT_EQ(bodies[0].at.x, 2);
  EXPECT_EQ(bodies[1].animation, (ClipPlayback{.clip = 3, .once = true, .seconds = 0.5F}));
  list.clear();
  fallen.draw(7.1, list);
  EXPECT_TRUE(list.crowds().empty());
}

}  // namespace
}  // namespace muster::animator_test
