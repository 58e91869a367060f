// States and files that no sound game writes, and what they must not cost or change.
#include <gtest/gtest.h>

#include "muster/playback/timeline.hpp"
#include "muster/scene/state_check.hpp"

#include "forest/sim/scene.hpp"
#include "simulation/persist/recording_writer.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace forged {

using namespace muster;
using support::is_bad_input;
using support::is_misuse;

namespace ours {
struct Alpha {};
MUSTER_TAG(Alpha);
struct Omega {};
MUSTER_TAG(Omega);
struct Lookout {};
MUSTER_DERIVED(Lookout);
}  // namespace ours

namespace theirs {
struct Alpha {};
MUSTER_TAG(Alpha);
struct Omega {};
MUSTER_TAG(Omega);
struct Lookout {};
MUSTER_SINGLETON(Lookout);
}  // namespace theirs

struct Weight {
  float kilos = 0;
};
MUSTER_COMPONENT(Weight, kilos);

struct Ledger {
  std::vector<std::vector<double>> pages;
};
MUSTER_SINGLETON(Ledger, pages);

struct Scroll {
  std::string text;
  static Scroll unpack(std::string_view bytes) { return {std::string(bytes)}; }
};

struct Library {
  std::vector<Asset<Scroll>> scrolls;
};
MUSTER_SINGLETON(Library, scrolls);

namespace {

/// It has no `check`, though its hooks need the Ledger.
class Trusting : public Scene {
 public:
  void declare_settings(Form& /*form*/) override {}
  void add_systems(Schedule& /*schedule*/) const override {}
  void add_commands(CommandTable& table) const override {
    table.when_restored([](const World& world) { world.singleton<Ledger>(); });
  }
  void populate(World& world, Random /*random*/) const override {
    world.create(Weight{3});
    world.set_singleton(Ledger{});
  }
  std::vector<std::string_view> revisions() const override { return {"The ledger has a first page."}; }
  void complete(World& world, std::size_t /*revision*/) const override {
    world.singleton<Ledger>().pages.emplace_back();
  }
};

class ForgedState : public testing::Test {
 protected:
  testing::AssertionResult is_refused_harmlessly(std::size_t revision, support::Phrases phrases) {
    const std::uint64_t before = game.world().hash();
    testing::AssertionResult refused = is_bad_input([&] { game.load(saved, revision, "the.save"); }, phrases);
    if (game.world().hash() != before || game.jumps() > 0)
      return testing::AssertionFailure() << "the game has changed";
    return refused;
  }

  Trusting scene;
  InlineExecutor executor;
  Game game{scene, executor};
  SavedWorld saved = capture(game.world());
};

std::string replay_of(const Origin& origin, FunctionRef<void(RecordingWriter&)> write) {
  std::string bytes;
  RecordingWriter writer([&](std::string_view more) { bytes += more; }, FileKind::replay, origin);
  write(writer);
  return bytes;
}

SavedWorld library_of(std::size_t copies, const std::string& text) {
  World world;
  world.set_singleton(Library{std::vector(copies, Asset<Scroll>(text))});
  return capture(world);
}

TEST_F(ForgedState, OneThatANoticeCannotReadLeavesTheGameAlone) {
  saved.drop_type("Ledger");
  EXPECT_TRUE(is_refused_harmlessly(1, {"the.save", "Ledger"}));
}

TEST_F(ForgedState, OneThatAMigrationCannotReadIsBadInput) {
  saved.drop_type("Ledger");
  EXPECT_TRUE(is_refused_harmlessly(0, {"the.save", "Ledger"}));
}

TEST_F(ForgedState, AClockThatViewsCouldNotCountWithIsRefused) {
  saved.each("Clock", [](SavedType& clock) { clock.find("tick")->set_values<std::uint64_t>({1ULL << 60U}); });
  EXPECT_TRUE(is_refused_harmlessly(1, {"clock"}));
}

TEST_F(ForgedState, ALargeSingletonCountsAgainstTheTimelinesMemory) {
  constexpr std::size_t numbers = 100'000;
  saved.each("Ledger", [](SavedType& ledger) {
    ledger.find("pages#")->set_values<std::uint64_t>({1});
    ledger.fields.emplace_back(SavedField{"pages[]#", NumberType::u64, 1, {}})
        .set_values<std::uint64_t>({numbers});
  });
  game.load(saved, 1, "the.save");
  Timeline timeline(game, nullptr, 4 * numbers * sizeof(double));
  for (int tick = 0; tick < 600; ++tick) timeline.step();
  EXPECT_EQ(timeline.snapshot_ticks().size(), 3);
}

TEST(ForgedSnapshot, ARefusedOneTakesNoNamesFromTheWorld) {
  World other;
  other.create(theirs::Alpha{});
  other.create(theirs::Omega{});
  Snapshot snapshot;
  snapshot.take(other);

  World world;
  world.create(ours::Omega{});
  EXPECT_TRUE(is_misuse([&] { snapshot.restore(world); }, {"Omega"}));
  EXPECT_NO_THROW(world.create(ours::Alpha{}));
}

TEST(ForgedSnapshot, ASingletonMayHaveTheNameOfTheDerivedDataThatGoes) {
  World other;
  other.set_singleton(theirs::Lookout{});
  Snapshot snapshot;
  snapshot.take(other);

  World world;
  world.set_singleton(ours::Lookout{});
  snapshot.restore(world);
  EXPECT_EQ(world.hash(), other.hash());
}

TEST(ForgedFile, EndlessListsOfSystemsAndOfFingerprintsAreRefused) {
  constexpr std::size_t endless = 70'000;
  const auto is_refused = [](std::size_t systems, std::size_t fingerprints) {
    Origin origin;
    origin.systems.resize(systems);
    const std::string file = replay_of(origin, [&](RecordingWriter& writer) {
      writer.keyframe(0, {});
      writer.check(0, std::vector<Fingerprint>(fingerprints));
    });
    return is_bad_input([&] { const Recording read(file, "the.replay", FileKind::replay); }, {"lists more"});
  };
  EXPECT_TRUE(is_refused(endless, 1));
  EXPECT_TRUE(is_refused(1, endless));
}

TEST(ForgedFile, TheMemoryOfTypesAndFieldsCountsAgainstTheLimit) {
  constexpr std::size_t many = 1000;
  const auto is_refused = [](const std::vector<SavedType>& singletons) {
    SavedWorld saved;
    saved.singletons = singletons;
    const Recording read(replay_of({}, [&](RecordingWriter& writer) { writer.keyframe(0, saved); }),
                         "the.replay", FileKind::replay, 20 * many);
    return is_bad_input([&] { read.state_at(read.keyframes().front()); }, {"too many types and fields"});
  };
  EXPECT_TRUE(is_refused(std::vector(many, SavedType{"T", "", {}})));
  EXPECT_TRUE(is_refused({{"T", "", std::vector<SavedField>(many)}}));
}

TEST(ForgedFile, AStateGetsOnlyItsOwnAssets) {
  const std::string file = replay_of({}, [](RecordingWriter& writer) {
    for (std::uint64_t tick = 0; tick < 3; ++tick) writer.keyframe(tick, library_of(1, std::to_string(tick)));
  });
  const Recording read(file, "the.replay", FileKind::replay);
  const SavedWorld saved = read.state_at(read.keyframes()[1]);
  ASSERT_EQ(saved.assets.size(), 1);
  EXPECT_EQ(saved.assets.begin()->second->bytes, "1");
}

TEST(ForgedFile, AnAssetInManyPlacesIsUnpackedOnce) {
  World world;
  rebuild(library_of(1000, std::string(10'000, 'x')), world, "the.save", 100'000);
  const auto& scrolls = world.singleton<Library>().scrolls;
  EXPECT_EQ(scrolls.back()->text.size(), 10'000);
  EXPECT_EQ(scrolls.back().shared(), scrolls.front().shared());
}

class ForgedIds : public testing::Test {
 protected:
  ForgedIds() { configure(scene, {}); }

  static Value place(const std::string& id) {
    return parse_json(R"({"tick": 0, "do": "place", "player": 0, "cell": [0, 0], "unit": ")" + id + "\"}",
                      "");
  }
  static Value reload(const std::string& id) {
    return parse_json(R"({"tick": 9, "do": "reload", "units": [{"id": ")" + id + "\"}]}", "");
  }

  forest::ForestScene scene;
  InlineExecutor executor;
};

TEST_F(ForgedIds, ReadingACommandCostsNoMoreAfterManyReloads) {
  const Game game(scene, executor);
  const auto cost_after_reload = [&](int number) {
    const std::string id = "too-long-to-be-kept-in-place-" + std::to_string(number);
    game.commands().read(reload(id));
    return support::allocations_in([&] { game.commands().read(place(id)); });
  };
  const std::size_t at_first = cost_after_reload(100);
  for (int number = 101; number < 150; ++number) ASSERT_EQ(cost_after_reload(number), at_first);
}

TEST_F(ForgedIds, AReplayTakesAnIdFromAReloadThatItDoesNotHold) {
  const Game played(scene, executor);
  played.commands().read(reload("elk"));
  const Origin origin = origin_of(scene, "forest", "test");
  const std::string file = replay_of(origin, [&](RecordingWriter& writer) {
    writer.keyframe(0, capture(played.world()));
    writer.command(0, played.commands().read(place("elk")).text());
    writer.end(1);
  });

  const Recording recording(file, "the.replay", FileKind::replay);
  Game game(scene, executor, {}, Game::Start::empty);
  Replay(recording, game, origin).step();
  EXPECT_EQ(game.rejections().size(), 1);
  EXPECT_TRUE(is_bad_input([&] { game.commands().read(place("elk")); }, {"not known"}));
}

class CheckedState : public testing::Test {
 protected:
  CheckedState() {
    world.set_singleton(Clock{});
    world.set_singleton(Ledger{{{1}, {2, 3}}});
    world.create_many(1500, Weight{1});
  }

  std::string problem() const {
    const auto examine = [](StateCheck& state) {
      state.singleton<Ledger>();
      state.kind<Weight>(Perhaps<Prefab>{});
      state.every<Weight>([](Weight weight) { return weight.kilos != 13; });
    };
    return StateCheck::run(world, examine).value_or("none");
  }

  World world;
};

TEST_F(CheckedState, FloatsMustBeModerateInAnyChunkAndAtAnyDepth) {
  EXPECT_EQ(problem(), "none");
  world.singleton<Ledger>().pages[1][1] = HUGE_VAL;
  EXPECT_EQ(problem(), "the Ledger.pages.1.1 is out of range");
  for (const float bad : {std::nanf(""), -1e30F}) {
    world.set(world.nth<Weight>(1400), Weight{bad});
    EXPECT_EQ(problem(), "the Weight.kilos of entity 1400 is out of range");
  }
}

TEST_F(CheckedState, PrefabsAreCheckedToo) {
  world.create_prefab(Weight{13});
  EXPECT_EQ(problem(), "the Weight of entity 1500 is out of range");
}

TEST_F(CheckedState, WhatIsMissingOrUnmentionedIsRefused) {
  world.create(Weight{}, ours::Alpha{});
  EXPECT_TRUE(support::mentions(problem(), {"{Alpha, Weight}"}));
  world.set_singleton(Library{});
  EXPECT_TRUE(support::mentions(problem(), {"Library"}));
  world.remove_singleton<Ledger>();
  EXPECT_TRUE(support::mentions(problem(), {"no singleton Ledger"}));
}

}  // namespace
}  // namespace forged
