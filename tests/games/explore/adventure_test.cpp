// Doors, people, ways between maps, and walking to a click.
#include "muster/playback/save.hpp"

#include "explore/sim/commands.hpp"
#include "explore/sim/quest.hpp"
#include "explore/sim/scene.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"
#include "support/maps.hpp"
#include "support/played.hpp"

namespace explore {
namespace {

class Adventurer : public support::Played<ExploreScene> {
 public:
  using Played::Played;

  const Quest& quest() const { return world().singleton<Quest>(); }
  std::string_view map() const {
    return world().singleton<Terrain>().path_of(world().singleton<Terrain>().current);
  }

  /// Clicks on the object of that name, and waits until the walk has ended.
  void visit(std::string_view name) {
    const std::vector<tiles::Object>& objects = map_of(world()).objects;
    const auto object = std::ranges::find(objects, name, &tiles::Object::name);
    ASSERT_NE(object, objects.end()) << name << " is not on " << map();
    game.send(WalkTo{object->box.centre(), role_of(*object) == Role::person});
    for (run(1); !world().singleton<Steering>().route.empty();) run(1);
  }
};

std::string object_at(int column, std::string_view attributes,
                      std::initializer_list<std::pair<std::string, std::string>> properties = {}) {
  const bool is_tile = attributes.find("gid") != std::string_view::npos;
  std::string text =
      "<object width='8' height='8' x='" + std::to_string(8 * column) + (is_tile ? "' y='8' " : "' y='0' ");
  (text += attributes) += "><properties>";
  for (const auto& [name, value] : properties)
    text.append("<property name='").append(name).append("' value='").append(value).append("'/>");
  return text + "</properties></object>";
}

class Adventure : public testing::Test {
 protected:
  SettingSources write(const std::string& file, const std::string& objects) const {
    folder.write("sheet.ppm", support::sheet(16, 16));
    return support::with({"map.file=" + in_quotes(folder.write(
                                            file, support::maze({"............"}, "<objectgroup>" + objects +
                                                                                      "</objectgroup>")))});
  }

  support::Folder folder;
};

TEST_F(Adventure, TheBuiltInOneCanBeClickedThroughToItsEndButNotCutShort) {
  Adventurer red;
  for (const char* too_soon : {"The cottage key", "In", "The Stonekeeper", "Into the cave"})
    red.visit(too_soon);
  EXPECT_TRUE(red.quest().found.empty() && red.quest().met.empty() && red.map().empty());
  for (const char* name :
       {"Grandmother", "A jay's feather", "Pell the tinker", "The cottage key", "In", "Button the cat",
        "The garden shears", "Out", "The golden acorn", "The Stonekeeper", "Russet the fox", "Into the cave",
        "A blue glowcap", "A gold glowcap", "Digby the mole", "The dusk stone", "Up", "The Wind", "A burrow"})
    ASSERT_NO_FATAL_FAILURE(red.visit(name));
  EXPECT_EQ(red.quest().left, 0);
  EXPECT_FALSE(ended_at(red.world()));
  red.visit("Grandmother");
  EXPECT_TRUE(ended_at(red.world()));
}

TEST_F(Adventure, ADoorStopsAnySpeedUntilAllThatItNeedsIsFound) {
  SettingSources settings =
      write("m.tmx", object_at(0, "name='A' type='treasure' gid='3'") +
                         object_at(2, "name='B' type='treasure' gid='3'") + object_at(4, "name='spawn'") +
                         object_at(7, "type='door'", {{"needs", "a; b"}}));
  Adventurer walker(settings);
  walker.visit("B");
  walker.game.send(Steer{{1, 0}});
  EXPECT_EQ(player_square(walker.run(60).world()).high.x, 56);
  walker.visit("A");
  walker.game.send(Steer{{1, 0}});
  EXPECT_EQ(player_square(walker.run(60).world()).high.x, 96);

  settings.assignments.emplace_back("player.speed=1e6");
  Adventurer runner(settings);
  runner.game.send(Steer{{1, 0}});
  EXPECT_EQ(player_square(runner.run(3).world()).high.x, 56);
}

TEST_F(Adventure, AGiftIsNotOnTheGroundAndIsGivenOnceForWhatWasWanted) {
  Adventurer walker(write(
      "m.tmx", object_at(0, "name='Nut' type='treasure' gid='3'") + object_at(4, "name='spawn'") +
                   object_at(6, "name='Hat' type='treasure' gid='3'") +
                   object_at(9, "name='Ann' type='person' gid='3'", {{"wants", "Nut"}, {"gives", "Hat"}})));
  const auto lines_of_a_visit = [&] {
    walker.visit("Ann");
    std::vector<Spoke::Line> lines;
    for (const Spoke speech : walker.game.events().of<Spoke>()) lines.push_back(speech.line);
    return lines;
  };
  EXPECT_EQ(lines_of_a_visit(), std::vector{Spoke::Line::text});
  EXPECT_EQ(walker.quest().left, 2);
  walker.visit("Nut");
  EXPECT_EQ(lines_of_a_visit(), std::vector{Spoke::Line::thanks});
  EXPECT_EQ(lines_of_a_visit(), std::vector{Spoke::Line::after});
  EXPECT_EQ(walker.quest().found.size(), 2);
}

TEST_F(Adventure, AWayLeadsToAnotherMapWhichASaveCarriesAndAReloadKeeps) {
  write("höhle.tmx", object_at(3, "name='back' type='way'", {{"map", "./m.tmx"}}) +
                         object_at(9, "id='1' name='Gem' type='treasure' gid='3'"));
  Adventurer walker(write(
      "m.tmx", object_at(0, "name='spawn'") + object_at(2, "id='1' name='Nut' type='treasure' gid='3'") +
                   object_at(5, "name='in' type='way'", {{"map", "höhle.tmx"}, {"to", "Back"}})));
  walker.visit("in");
  walker.game.send(ReloadMap{});
  EXPECT_EQ(walker.run(9).world().count<Treasure>(), 1)
      << "the Gem has the Nut's id, and is not found with it";
  EXPECT_EQ(walker.map(), "höhle.tmx");

  const std::string bytes = save_bytes(walker.game, origin_of(walker.scene, "explore", "test"));
  std::filesystem::remove(folder / "höhle.tmx");
  Adventurer loaded;
  load_save(loaded.game, Recording(bytes, "the save", FileKind::save));
  loaded.visit("Gem");
  loaded.visit("back");
  EXPECT_EQ(loaded.map(), "");
  EXPECT_EQ(loaded.quest().found.size(), 2);
}

TEST_F(Adventure, AMapIsTheSameOneByAnyPathAndUnderAnyName) {
  std::filesystem::create_directory(folder / "caves");
  std::filesystem::create_directory(folder / "town");
  folder.write("caves/sheet.ppm", support::sheet(16, 16));
  folder.write("town/sheet.ppm", support::sheet(16, 16));
  write("caves/b.tmx", object_at(3, "type='way'", {{"map", "../town/a.tmx"}}));
  const Adventurer walker(write("town/a.tmx", object_at(5, "type='way'", {{"map", "../caves/b.tmx"}})));
  EXPECT_EQ(walker.world().singleton<Terrain>().count(), 2);
  EXPECT_EQ(Adventurer(write("one.tmx", "")).world().hash(), Adventurer(write("two.tmx", "")).world().hash());
}

TEST_F(Adventure, ANameThatNothingHasIsRefusedWithItsObject) {
  const auto refused = [&](const std::string& objects, support::Phrases phrases) {
    return support::is_bad_input(
        [&] { Adventurer(write("m.tmx", object_at(1, "name='Key' type='treasure' gid='3'") + objects)); },
        phrases);
  };
  EXPECT_TRUE(refused(object_at(3, "id='4' name='Gate' type='door'", {{"needs", "Kay"}}),
                      {"m.tmx", "object 4", "Gate", "Kay", "key"}));
  EXPECT_TRUE(refused(object_at(3, "type='way'", {{"to", "Attic"}}), {"m.tmx", "Attic"}));
  EXPECT_TRUE(refused(object_at(3, "type='way'", {{"map", "gone.tmx"}}), {"gone.tmx"}));
}

TEST_F(Adventure, AClickIsReachedFromAnywhereInTheWood) {
  Adventurer red(support::with({"player.speed=600"}));
  Random random(1, 0, 0, 0);
  const tiles::Map& wood = map_of(red.world());
  // West of the river, where nothing is locked or walled in.
  for (const Box part : {Box{{500, 1150}, {2000, 1500}}, Box{{400, 300}, {600, 900}},
                         Box{{1100, 450}, {2000, 1000}}, Box{{650, 1950}, {1300, 2200}}}) {
    for (int clicks = 0; clicks < 4;) {
      const Vec2 goal = random.inside(part);
      if (!is_free(wood, {goal - Vec2{48, 48}, 96})) continue;
      ++clicks;
      red.game.send(WalkTo{goal});
      for (red.run(1); !red.world().singleton<Steering>().route.empty();) red.run(1);
      EXPECT_LT(length(player_square(red.world()).centre() - goal), 30) << goal.x << ' ' << goal.y;
    }
  }
}

}  // namespace
}  // namespace explore
