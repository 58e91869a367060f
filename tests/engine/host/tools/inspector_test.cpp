#include "engine/host/tools/rafts.hpp"

namespace rafts {
namespace {

TEST_F(Rafts, AClosedInspectorDrawsNothingAndTakesNoInput) {
  input.text = "oar";
  input.set(Button::left, true);
  press(Key::space);
  EXPECT_TRUE(list.overlay.items().empty());
  EXPECT_TRUE(for_game.pressed(Key::space) && for_game.pressed(Button::left));
  EXPECT_EQ(for_game.text, "oar");
}

TEST_F(Rafts, OpeningPausesAndClosingPlaysOn) {
  press(Key::f1);
  frames(5);
  EXPECT_EQ(game.ticks_run(), 1);
  press(Key::escape);
  EXPECT_FALSE(for_game.pressed(Key::escape));
  frames(4);
  EXPECT_EQ(game.ticks_run(), 6);
}

TEST_F(Rafts, AGameThatHasPausedItselfStillStepsAndPlays) {
  game_runs = false;
  press(Key::f1);
  EXPECT_EQ(game.ticks_run(), 0);
  press(Key::right);
  press(Key::space);
  frames(3);
  EXPECT_EQ(game.ticks_run(), 5);
  press(Key::f1);
  frames(3);
  EXPECT_EQ(game.ticks_run(), 5);
}

TEST_F(Rafts, TheGameKeepsOnlyTheInputThatTheInspectorHasNoUseFor) {
  press(Key::f1);
  const auto try_at = [&](Vec2 mouse) {
    input.mouse = mouse;
    input.wheel = 1;
    input.text = "w";
    input.set(Button::left, true);
    input.set(Button::right, true);
    press(Key::w);
    EXPECT_FALSE(for_game.held(Button::left));
    EXPECT_EQ(for_game.text, "");
    return std::tuple(for_game.held(Key::w), for_game.held(Button::right), for_game.wheel);
  };
  EXPECT_EQ(try_at({20, 20}), std::tuple(true, true, 1.F));
  EXPECT_EQ(try_at({700, 400}), std::tuple(true, false, 0.F));
  click({101, 100});
  click("crates");
  EXPECT_EQ(try_at({700, 400}), std::tuple(false, false, 0.F));
}

TEST_F(Rafts, ListsArchetypesAndSingletonsAndOpensThem) {
  press(Key::f1);
  EXPECT_TRUE(shows({"|3 entities|", "|Cargo, Position|2|", "|Prefab, Position|1|", "|River|", "|4 kB|"}));
  click("River");
  EXPECT_TRUE(shows({"|name|“Wye”|", "|depths|the first 32 of 1000|", "|depths.0|2.5|"}));
  click("◀ River");
  click("Cargo");
  click("Entity 2");
  EXPECT_TRUE(shows({"|Cargo|crates|9|"}));
}

TEST_F(Rafts, AClickPicksTheNearestEntityButNoPrefab) {
  press(Key::f1);
  click({300, 300});
  EXPECT_TRUE(shows({"Archetypes"}));
  click({101, 106});
  EXPECT_TRUE(shows({"|Entity 1|", "|crates|7|", "|at.y|110|"}));
  click({101, 104});
  EXPECT_TRUE(shows({"|Entity 0|"}));
}

TEST_F(Rafts, AnEditShowsInTheSameFrameOrSaysWhyNot) {
  press(Key::f1);
  click({101, 100});
  click("crates");
  type("-4\n");
  EXPECT_TRUE(shows({"Refused: a raft has fewer than no crates"}));
  type("4ж\b2\n");
  EXPECT_TRUE(shows({"|crates|42|"}));
  EXPECT_FALSE(shows({"Refused"}));

  click("crates");
  type("5");
  press(Key::escape);
  EXPECT_EQ(crates(), 42);
  EXPECT_TRUE(inspector->is_open());
  EXPECT_TRUE(time_control().paused());
}

TEST_F(Rafts, ASingletonsNumberIsEditedAsAnEntitysIs) {
  press(Key::f1);
  click("River");
  click("flow.x");
  type("-1\n");
  EXPECT_TRUE(shows({"Refused: the river runs uphill"}));
  type("5\n");
  EXPECT_TRUE(shows({"|flow.x|5|"}));
  EXPECT_FALSE(shows({"Refused"}));
  EXPECT_EQ(game.world().get<Position>(first).at.x, 106);
}

TEST_F(Rafts, TextAndTheEnginesOwnSingletonsCannotBeClickedToEdit) {
  press(Key::f1);
  click("River");
  click("name");
  EXPECT_TRUE(shows({"Not editable: name"}));
  type("5\n");
  click("◀ River");
  click("Clock");
  click("seed");
  EXPECT_TRUE(shows({"Clock belongs to the engine"}));
  type("5\n");
  EXPECT_EQ(game.ticks_run(), 1);
  EXPECT_FALSE(shows({"Refused"}));
}

TEST_F(Rafts, TheTimelineScrubsBackAndTheGameResumesFromThere) {
  frames(99);
  press(Key::f1);
  click({400, 548});
  EXPECT_EQ(game.ticks_run(), 50);
  click("Resume from here");
  EXPECT_EQ(game.present(), 51);
  EXPECT_TRUE(list.overlay.items().empty());
}

TEST_F(Rafts, TheOutlineHasOnlyTheWaitsThatFollowFromNoOther) {
  const Outline outline = tools::outline_of(played.scene);
  using Numbers = std::vector<std::size_t>;
  EXPECT_EQ(outline.stage_starts, (Numbers{0, 1, 4}));
  std::vector<Numbers> waits;
  waits.reserve(outline.systems.size());
  for (const Outline::System& system : outline.systems) waits.push_back(system.waits_for);
  EXPECT_EQ(waits, (std::vector<Numbers>{{}, {0}, {}, {0}, {3, 1}}));
}

TEST_F(Rafts, TheScheduleShowsTimesOnceATickIsProfiled) {
  press(Key::f1);
  click("Schedule");
  EXPECT_TRUE(shows({"|Stage 3|–|", "|drift|–|"}));
  Profile profile;
  game.set_profile(&profile);
  game.tick();
  game.set_profile(nullptr);
  // `load` runs on two archetypes, and the others once.
  EXPECT_EQ(std::ranges::count(profile.laps(), Lap::Kind::run, &Lap::kind), 6);
  inspector->add_times(profile);
  frame();
  EXPECT_FALSE(shows({"–"}));

  profile.clear();
  game.tick();
  EXPECT_TRUE(profile.laps().empty());
}

}  // namespace
}  // namespace rafts
