#include "muster/scene/settings.hpp"

#include "support/errors.hpp"
#include "support/played.hpp"

namespace muster::setting_groups_test {
namespace {

MUSTER_SETTINGS(Wind, "wind", (float, speed, 4, Number{0, 100}, "Metres a second."),
                (Vec2, from, {1, -2}, Pair{{-5, 5}}, "Where it starts."),
                (std::string, name, "breeze", Text{}, "What it is called."));
MUSTER_SETTINGS(Comfort, "view", (bool, sound, true, Flag{}, "Whether to play any."));

struct Drift {
  float far = 0;
};
MUSTER_SINGLETON(Drift, far);

void blow(Write<Drift> drift, Read<Wind> wind) { drift->far += wind->speed; }

struct Weather : SceneWith<Wind, Comfort> {
  int clouds = 0;

  void declare_settings(Form& form) override { form.field("clouds", clouds, Whole{0, 9}, "In the sky."); }
  void add_systems(Schedule& schedule) const override { schedule.add<blow>("blow"); }
  void populate(World& world, Random /*random*/) const override {
    world.set_singleton(Drift{world.singleton<Wind>().from.y});
  }
};

TEST(SettingGroups, OneDeclarationReachesFilesTheReferenceAndSystems) {
  support::Played<Weather> played(support::with({"wind.speed=7", "clouds=2"}));
  EXPECT_EQ(played.run(3).world().singleton<Drift>().far, -2 + 3 * 7);
  EXPECT_EQ(played.scene.settings().name, "breeze");
  EXPECT_EQ(played.scene.clouds, 2);
  EXPECT_TRUE(support::mentions(settings_text(played.scene), {"[wind]", "speed = 7", "sound = true"}));
  EXPECT_TRUE(support::mentions(reference_text(played.scene), {"`wind.from`", "Where it starts."}));
  EXPECT_TRUE(support::is_bad_input([] { support::Played<Weather>(support::with({"wind.speed=101"})); },
                                    {"wind.speed", "100"}));
}

TEST(SettingGroups, ThePlayersOwnAreNotState) {
  const support::Played<Weather> loud;
  const support::Played<Weather> quiet(support::with({"view.sound=false"}));
  EXPECT_FALSE(quiet.scene.settings<Comfort>().sound);
  EXPECT_EQ(quiet.world().hash(), loud.world().hash());
  EXPECT_NE(support::Played<Weather>(support::with({"wind.name=gale"})).world().hash(), loud.world().hash());
}

TEST(SettingGroups, ALoadedStateKeepsItsValuesWithinTheirRulesAndGetsAGroupThatItLacks) {
  support::Played<Weather> played(support::with({"wind.speed=7"}));
  World world;
  world.set_singleton(Clock{});
  world.set_singleton(Drift{});
  const auto load = [&] { played.game.load(capture(world), 0, "old.save"); };
  load();
  EXPECT_EQ(played.world().singleton<Wind>().speed, 7);
  world.set_singleton(Wind{.speed = 9});
  load();
  EXPECT_EQ(played.world().singleton<Wind>().speed, 9);
  world.set_singleton(Wind{.speed = 900});
  EXPECT_TRUE(support::is_bad_input(load, {"old.save", "wind.speed"}));
}

}  // namespace
}  // namespace muster::setting_groups_test
