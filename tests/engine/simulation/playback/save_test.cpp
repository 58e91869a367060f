#include <future>

#include "engine/simulation/playback/colony.hpp"
#include "simulation/scene/edit_command.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"

namespace colony::save_test {
namespace {

using support::is_bad_input;

TEST(Saves, HoldTheSettingsAndWhatThePlayerHasJustSent) {
  Running played;
  played.scene.ants = 7;
  played.run(10);
  played.game.send(Hatch{30});
  Colony scene;
  configure(scene, settings_of(Recording(played.save(), "", FileKind::save)));
  EXPECT_EQ(scene.ants, 7);

  Running loaded(Game::Start::empty);
  loaded.load(played.save());
  EXPECT_EQ(loaded.run(20), played.run(20));
}

TEST(Saves, ADraftIsOfItsMomentHoweverFarTheGameHasGoneOn) {
  const support::Folder folder;
  Running played;
  played.run(10);
  played.game.send(Hatch{30});
  const std::string then = played.save();
  SaveDraft draft;
  draft.take(played.game, played.origin());
  auto writing = std::async(std::launch::async, [&] {
    Colony fresh;
    draft.write(folder / "a.save", fresh);
  });
  played.run(50);
  writing.get();
  EXPECT_EQ(folder.read("a.save"), then);
}

TEST(Saves, ALabelIsReadWithTheSaveOrAlone) {
  const support::Folder folder;
  Running played;
  Colony fresh;
  const SaveLabel label{"Über", "Ants", std::string(5000, 'p'), true};
  write_save(folder / "a.save", played.game, played.origin(), fresh, label);
  EXPECT_EQ(Recording::read(folder / "a.save", FileKind::save).label(), label);
  EXPECT_EQ(read_save_label(folder / "a.save"), label);
  for (const std::string& bytes : {played.save(), folder.read("a.save").substr(0, 50), std::string()})
    EXPECT_EQ(read_save_label(folder.write("b.save", bytes)), SaveLabel{});
}

struct Fussy : Colony {
  Refusal check(const World& world) const override {
    return world.singleton<Clock>().tick < 2 ? Refusal{} : "it is too late";
  }
};

TEST(Saves, OneThatWouldNotLoadIsKeptAsideAndReplacesNothing) {
  const support::Folder folder;
  Running<Fussy> played;
  const auto save = [&] {
    Fussy fresh;
    write_save(folder / "a.save", played.game, played.origin(), fresh);
  };
  save();
  const std::string good = played.save();
  played.run(2);
  EXPECT_THROW(save(), std::runtime_error);
  EXPECT_EQ(folder.read("a.save"), good);
  const std::string first = played.save();
  played.run(1);
  EXPECT_THROW(save(), std::runtime_error);
  EXPECT_EQ(folder.read("a.save.unloadable"), first);
  EXPECT_EQ(folder.read("a.save.unloadable-2"), played.save());
}

struct Pretty : Colony {
  void declare_settings(Form& form) override { form.field("view.shadows", shadows, Flag{}, ""); }
  bool shadows = true;
};

TEST(Saves, NeitherHoldNorImposeTheViewsSettings) {
  Running<Pretty> played;
  played.scene.shadows = false;
  EXPECT_EQ(played.origin().settings, "");
  Pretty opened;
  configure(opened, {.stored = StoredSettings{settings_text(played.scene), "old.save"}});
  EXPECT_TRUE(opened.shadows);
  configure(opened, {.assignments = view_assignments(played.scene)});
  EXPECT_FALSE(opened.shadows);
}

TEST(Saves, EveryChangedByteAndEveryCutIsRefusedAndLeavesTheGameAlone) {
  Running played;
  played.run(3);
  const std::string good = played.save();
  const std::uint64_t hash = played.run(2);
  for (std::size_t index = 0; index < good.size(); ++index) {
    std::string bad = good;
    bad[index] = static_cast<char>(bad[index] ^ 1 << index % 8);
    ASSERT_TRUE(is_bad_input([&] { played.load(bad); }, {"old.save"})) << index;
    ASSERT_TRUE(is_bad_input([&] { played.load(good.substr(0, index)); }, {"old.save"})) << index;
  }
  EXPECT_TRUE(is_bad_input([&] { played.load(good + "x"); }, {"old.save", "past its end"}));
  EXPECT_EQ(played.hash(), hash);
}

TEST(Saves, ANewerFormatAndNewerRulesAreRefusedAsSuch) {
  Running played;
  std::string newer = played.save();
  newer[8] = file_format_version + 1;
  EXPECT_TRUE(is_bad_input([&] { played.load(newer); }, {"old.save", "format 3", "newer release"}));
  Origin origin = played.origin();
  origin.revision = 3;
  EXPECT_TRUE(
      is_bad_input([&] { played.load(save_bytes(played.game, origin)); }, {"revision 3", "newer release"}));
}

TEST(Saves, AStateOverTheLimitIsRefused) {
  Running played;
  played.game.send(Hatch{3000});
  played.run(1);
  EXPECT_TRUE(is_bad_input([&] { Recording(played.save(), "big.save", FileKind::save, 10'000); },
                           {"big.save", "too large", "10000"}));
}

TEST(Saves, AStateThatTheSceneObjectsToIsRefusedAndLeavesTheGameAlone) {
  Running played;
  SavedWorld starved = capture(played.game.world());
  starved.each("Ant", [](SavedType& ant) {
    SavedField& food = *ant.find("food");
    food.set_values(std::vector<std::uint32_t>(food.count()));
  });
  const std::uint64_t hash = played.run(4);
  EXPECT_TRUE(
      is_bad_input([&] { played.game.load(starved, 0, "odd.save"); }, {"odd.save", "the queen has no food"}));
  EXPECT_EQ(played.hash(), hash);
}

struct Revised : Colony {
  std::vector<std::string_view> revisions() const override { return {"Food is counted in halves.", "Rain."}; }

  void migrate(SavedWorld& saved, std::size_t revision) const override {
    if (revision > 0) return;
    saved.each("Ant", [](SavedType& ant) {
      std::vector<std::uint32_t> food = ant.find("food")->values<std::uint32_t>();
      for (std::uint32_t& amount : food) amount *= 2;
      ant.find("food")->set_values(food);
    });
  }

  void complete(World& world, std::size_t /*revision*/) const override { world.set_singleton(Rain{}); }
};

TEST(Saves, TheSceneMigratesOnlyStatesOfEarlierRevisions) {
  Running<Revised> first(Game::Start::empty);
  first.load(Running().save());
  Running<Revised> second(Game::Start::empty);
  second.load(first.save());
  EXPECT_EQ(second.game.world().get<Ant>({1, 1}).food, 6);
  EXPECT_NE(second.game.world().find_singleton<Rain>(), nullptr);
}

TEST(Edits, SetOneNumberOrSayWhyNot) {
  Running played;
  played.game.send_script(
      R"({"tick": 0, "do": "edit_field", "entity": 0, "generation": 1, "component": "ant", "field": "AT.y", "value": -2.5})",
      "");
  const Entity queen{0, 1};
  for (const FieldEdit& edit : {FieldEdit{queen, "Ant", "food", "0"}, FieldEdit{queen, "Ant", "food", "-1"},
                                FieldEdit{queen, "Ant", "at.x", "inf"}, FieldEdit{queen, "Ant", "legs", "6"},
                                FieldEdit{{0, 2}, "Ant", "food", "1"}}) {
    played.game.send(EditField{edit});
  }
  played.run(1);
  std::vector<std::string> texts;
  for (const Rejection& rejection : played.game.rejections()) texts.push_back(rejection.reason);
  EXPECT_EQ(texts,
            (std::vector<std::string>{
                "the queen has no food", "Ant.food takes a whole number from 0 to 4294967295",
                "Ant.at.x takes a finite number", "the entity has no Ant.legs", "the entity is not alive"}));
  texts.clear();
  for (const ComponentText& component : components_of(played.game.world(), queen)) {
    texts.emplace_back(component.name);
    for (const FieldText& field : component.fields) texts.push_back(field.name + '=' + field.value);
  }
  EXPECT_EQ(texts, (std::vector<std::string>{"Ant", "at.x=0", "at.y=-2.5", "food=3", "Prefab"}));
}

}  // namespace
}  // namespace colony::save_test
