#include "muster/scene/scene.hpp"

#include "simulation/config/toml.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"

namespace muster::settings_test {
namespace {

using support::is_bad_input;
using support::Phrases;

struct Crop {
  std::string id;
  int cost = 1;
  std::uint32_t colour = 0x00ff00;
  bool operator==(const Crop&) const = default;
};

void describe(Form& form, Crop& crop) {
  form.required("id", crop.id, Text{}, "Its name.");
  form.field("cost", crop.cost, Whole{0, 99}, "Coins.");
  form.field("look.colour", crop.colour, HexColour{}, "Of its leaves.");
}

struct Settings {
  int hands = 1;
  float speed = 1;
  float gust = 50;
  Vec2 size{10, 10};
  bool fenced = false;
  std::optional<Box> pond;
  std::vector<Crop> crops;
  bool operator==(const Settings&) const = default;
};

struct Farm : Scene {
  void declare_settings(Form& form) override {
    form.field("hands", settings.hands, Whole{0, 100}, "Workers.");
    form.field("wind.speed", settings.speed, Number{0, 100}, "Metres a second.");
    form.field("wind.gust", settings.gust, Number{0, 1e20}, "At most.");
    form.field("field.size", settings.size, Pair{{1, 1000}}, "Metres.");
    form.field("field.fenced", settings.fenced, Flag{}, "Against deer.");
    form.field("field.pond", settings.pond, Maybe{Corners{{0, 1000}}}, "If any.");
    form.field("crops", settings.crops, ListOf{Described<Crop>{}, 0, 9}, "What grows.");
    form.check(settings.speed <= settings.gust, "wind.gust", "is below wind.speed", "raise it");
  }
  std::string_view default_settings() const override {
    return "hands = 2\ncrops = [{id = 'rye', cost = 3}, {id = 'Oats'}]";
  }
  std::vector<Preset> presets() const override {
    return {{"storm", "hands = 3\nwind = {speed = 30, gust = 60}"}};
  }
  void add_systems(Schedule& /*schedule*/) const override {}
  void populate(World& /*world*/, Random /*random*/) const override {}

  Settings settings;
};

Farm farm_from(std::string_view file, SettingSources sources = {}) {
  const support::Folder folder;
  sources.config_file = folder.write("farm.toml", file);
  Farm farm;
  configure(farm, sources);
  return farm;
}

testing::AssertionResult file_is_refused(std::string_view file, Phrases phrases) {
  return is_bad_input([&] { farm_from(file); }, phrases);
}

testing::AssertionResult set_is_refused(const std::string& assignment, Phrases phrases) {
  return is_bad_input([&] { farm_from("", {.assignments = {assignment}}); }, phrases);
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

TEST(Settings, EachSourceWinsOverThoseBeforeIt) {
  EXPECT_EQ(farm_from("").settings.hands, 2);
  EXPECT_EQ(farm_from("", {.preset = "storm"}).settings.hands, 3);
  EXPECT_EQ(farm_from("hands = 4", {.preset = "storm"}).settings.hands, 4);
  EXPECT_EQ(
      farm_from("hands = 4", {.preset = "storm", .assignments = {"hands=5", " Hands = 6"}}).settings.hands,
      6);
}

TEST(Settings, TablesMergeKeyByKeyAndListsAreReplaced) {
  const Settings settings = farm_from("wind.gust = 70\n[[crops]]\nid = 'flax'",
                                      {.preset = "storm", .assignments = {"wind={gust=80}"}})
                                .settings;
  EXPECT_EQ(settings.speed, 30);
  EXPECT_EQ(settings.gust, 80);
  EXPECT_TRUE(settings.crops == std::vector{Crop{"flax"}});
}

TEST(Settings, AnAssignmentFindsAListsEntryByItsId) {
  EXPECT_TRUE(farm_from("", {.assignments = {"crops.oats.cost=7"}}).settings.crops ==
              (std::vector<Crop>{{"rye", 3}, {"Oats", 7}}));
  EXPECT_TRUE(set_is_refused("crops.ry.cost=7", {"--set", "did you mean rye?"}));
}

TEST(Settings, AnUnknownKeyIsPlacedAndTheNearestSuggested) {
  EXPECT_TRUE(file_is_refused("[wind]\n\nsped = 3", {"farm.toml:3: wind.sped", "did you mean wind.speed?"}));
  EXPECT_TRUE(file_is_refused("[wnid]\ngust = 3", {"farm.toml:2: wnid.gust", "did you mean wind.gust?"}));
  EXPECT_TRUE(file_is_refused("[wind]\nsize = [5, 5]", {"did you mean field.size?"}));
  EXPECT_TRUE(
      file_is_refused("[[crops]]\nid = 'a'\ncots = 1", {"farm.toml:3: crops[0].cots", "did you mean cost?"}));
  EXPECT_TRUE(file_is_refused("'wind.speed' = 3", {"farm.toml:1", "leave out its quotes"}));
  EXPECT_TRUE(set_is_refused("hand=3", {"--set hand: is not a known key", "did you mean hands?"}));
  EXPECT_TRUE(is_bad_input([] { farm_from("", {.preset = "strom"}); }, {"--preset", "did you mean storm?"}));
}

TEST(Settings, AKeyWithoutANameIsRefused) {
  EXPECT_TRUE(set_is_refused(".hands=5", {"--set", "without a name"}));
  EXPECT_TRUE(set_is_refused("wind..speed=5", {"--set", "without a name"}));
  EXPECT_TRUE(file_is_refused("['']\nhands = 5", {"farm.toml:1", "without a name"}));
}

TEST(Settings, ABadValueIsPlacedAndItsRangeGiven) {
  EXPECT_TRUE(file_is_refused("\nwind.speed = nan", {"farm.toml:2: wind.speed: nan", "from 0 to 100"}));
  EXPECT_TRUE(file_is_refused("field.size = [\n5,\n0]", {"farm.toml:3: field.size: 0", "from 1 to 1000"}));
  EXPECT_TRUE(file_is_refused("wind = 3", {"farm.toml:1: wind", "give a table"}));
  EXPECT_TRUE(file_is_refused("hands = 1979-05-27", {"farm.toml:1: hands", "a whole number"}));
  EXPECT_TRUE(file_is_refused("\n[[crops]]\ncost = 1", {"farm.toml:2: crops[0].id: is missing"}));
  EXPECT_TRUE(
      file_is_refused("[wind]\nspeed = 9\ngust = 8", {"farm.toml:3: wind.gust: is below wind.speed"}));
  EXPECT_TRUE(set_is_refused("hands=101", {"--set hands: 101", "from 0 to 100"}));
}

TEST(Settings, MalformedTomlIsPlaced) {
  for (const char* line : {"wind.speed = ", "hands = 2", "HANDS = 2", "[wind", "[[]]", "[.]", "[=", "[\n",
                           "a = {,}", "a = [}", "a = '\xff'", "a = \"\\", "a = 1979-05-27T", "a = 12:"}) {
    EXPECT_TRUE(file_is_refused(std::string("hands = 1\n") + line, {"farm.toml:2"})) << line;
  }
}

TEST(Settings, AMalformedAssignmentShowsTheRightForm) {
  EXPECT_TRUE(set_is_refused("hands", {"--set", "KEY=VALUE"}));
  EXPECT_TRUE(set_is_refused("=3", {"--set", "KEY=VALUE"}));
  EXPECT_TRUE(set_is_refused("field.size=[1,", {"--set field.size", "write a TOML value"}));
  EXPECT_TRUE(set_is_refused("hands=1\nwind.speed=2", {"--set hands", "more than one value"}));
}

TEST(Settings, AFileFromWindowsReadsTheSame) {
  EXPECT_EQ(farm_from("\xEF\xBB\xBF[wind]\r\n\r\n  \r\nspeed = 7\r\n").settings.speed, 7);
  EXPECT_TRUE(file_is_refused("\xEF\xBB\xBF[wind]\r\n\r\nspeed = -7\r\n", {"farm.toml:3"}));
}

TEST(Settings, SoDoesOneWhoseLinesEndInCr) {
  EXPECT_EQ(farm_from("# calm\r[wind]\rspeed = 7\r").settings.speed, 7);
  EXPECT_TRUE(file_is_refused("[wind]\r\rspeed = -7\r", {"farm.toml:3"}));
}

TEST(Settings, SizeAndNestingAreLimited) {
  EXPECT_EQ(farm_from(std::string(max_toml_bytes, '\n')).settings.hands, 2);
  EXPECT_TRUE(file_is_refused(std::string(max_toml_bytes + 1, '\n'), {"farm.toml", "too large", "1048576"}));
  EXPECT_TRUE(
      file_is_refused("a = " + repeated("[", 20) + repeated("]", 20), {"farm.toml:1", "nested too deeply"}));
  EXPECT_TRUE(file_is_refused("a = " + repeated("[{a=", 50000), {"farm.toml:1", "nested"}));
  EXPECT_TRUE(file_is_refused(repeated("a.", 20000) + "a = 1", {"farm.toml:1", "nested too deeply"}));
  EXPECT_TRUE(file_is_refused(repeated("a.", 200000) + "a = 1", {"farm.toml", "too complex"}));
  EXPECT_TRUE(set_is_refused(repeated("a.", 50000) + "a=1", {"--set", "KEY=VALUE"}));
}

TEST(Settings, PrintAsTomlThatReadsBackToTheSame) {
  for (const char* file :
       {"", "crops = []", "wind = {speed = 1e-7, gust = 1.2345678e19}",
        "field = {size = [1.1, 333.33334], fenced = true, pond = [4, 3, 2, 1]}",
        R"(crops = [{id = 'ё "\ #', look.colour = '#00000a'}, {id = 'true', cost = 0}])"}) {
    Farm first = farm_from(file);
    const std::string printed = settings_text(first);
    Farm second = farm_from(printed);
    EXPECT_TRUE(second.settings == first.settings) << printed;
    EXPECT_EQ(settings_text(second), printed);
  }
}

TEST(Settings, TheReferenceComesFromTheirDeclarations) {
  Farm farm = farm_from("");
  EXPECT_TRUE(
      support::mentions(reference_text(farm), {"| `hands` | `2` | a whole number from 0 to 100 | Workers. |",
                                               "| `crops[].cost` | `1` |", "Preset `storm`"}));
}

}  // namespace
}  // namespace muster::settings_test
