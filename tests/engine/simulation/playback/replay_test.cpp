#include "muster/playback/replay.hpp"

#include "muster/playback/timeline.hpp"

#include "engine/simulation/playback/colony.hpp"
#include "support/errors.hpp"
#include "support/folder.hpp"

namespace colony::replay_test {
namespace {

/// A game that is recorded, can be rewound, and remembers its hashes.
class Replays : public testing::Test {
 protected:
  void play(std::uint64_t ticks) {
    hashes.resize(played.game.ticks_run() + 1, played.hash());
    for (; ticks > 0; --ticks) {
      if (played.game.ticks_run() % 50 == 9) played.game.send(Hatch{5});
      recorder.before_tick();
      timeline.step();
      recorder.after_tick();
      hashes.push_back(played.hash());
    }
  }

  std::string finish() {
    recorder.finish();
    return folder.read("game.replay");
  }

  support::Folder folder;
  Running<> played;
  Recorder recorder{folder / "game.replay", played.origin(), played.game};
  Timeline timeline{played.game};
  std::vector<std::uint64_t> hashes;
};

template <class SceneType = Colony>
struct Watching : Running<SceneType> {
  explicit Watching(std::string bytes)
      : Running<SceneType>(Game::Start::empty),
        recording(std::move(bytes), "game.replay", FileKind::replay),
        replay(recording, this->game, this->origin()) {}

  std::uint64_t to_end() {
    while (!replay.at_end()) replay.step();
    return this->hash();
  }

  Recording recording;
  Replay replay;
};

void overcrowd(const Ant& /*ant*/, Query<With<Ant>> all) {
  if (all.count() > 1000) throw std::length_error("no room");
}

struct Cramped : Colony {
  void add_systems(Schedule& schedule) const override {
    Colony::add_systems(schedule);
    schedule.add<overcrowd>("overcrowd");
  }
};

TEST(Recorder, AGameThatThrowsLeavesAReplayThatFailsInTheSameWay) {
  const auto failure_of = [](FunctionRef<void()> work) -> std::string {
    try {
      work();
    } catch (const TickError& error) {
      return error.what();
    }
    return "none";
  };
  for (const std::uint64_t fatal : {0, 37, 59, 60}) {
    const support::Folder folder;
    const std::string played = failure_of([&] {
      Running<Cramped> running;
      Recorder recorder(folder / "game.replay", running.origin(), running.game);
      for (std::uint64_t tick = 0; tick < 100; ++tick) {
        if (tick == fatal) running.game.send(Hatch{2000});
        recorder.before_tick();
        running.game.tick();
        recorder.after_tick();
      }
    });
    EXPECT_TRUE(
        support::mentions(played, {"tick " + std::to_string(fatal) + ", system 'overcrowd', entity"}));
    EXPECT_EQ(failure_of([&] { Watching<Cramped>(folder.read("game.replay")).to_end(); }), played);
  }
}

TEST_F(Replays, PassThroughEveryStateOfTheGameAndIgnoreNewCommands) {
  play(130);
  Watching watching(finish());
  for (const std::uint64_t hash : hashes) {
    ASSERT_EQ(watching.hash(), hash) << watching.game.ticks_run();
    watching.game.send(Hatch{1});
    watching.replay.step();
  }
  EXPECT_FALSE(watching.replay.mismatch());
  EXPECT_FALSE(watching.recording.cut_short());
  EXPECT_TRUE(watching.replay.changes().empty());
}

TEST_F(Replays, CutAnywhereTheyPlayToTheLastWholeRecord) {
  const std::size_t start = folder.read("game.replay").size();
  play(130);
  const std::string whole = finish();
  std::set<std::uint64_t> ends;
  for (std::size_t size = start; size < whole.size(); size += 23) {
    Watching watching(whole.substr(0, size));
    EXPECT_TRUE(watching.recording.cut_short());
    ASSERT_EQ(watching.to_end(), hashes[watching.recording.last_tick()]) << size;
    ends.insert(watching.recording.last_tick());
  }
  EXPECT_EQ(ends, (std::set<std::uint64_t>{0, 9, 59, 60, 109, 120, 130}));
  EXPECT_EQ(Watching(whole.substr(0, start) + std::string(4096, '\0')).to_end(), hashes[0]);
}

TEST_F(Replays, AreOnDiskBeforeTheGameEnds) {
  play(125);
  EXPECT_EQ(Watching(folder.read("game.replay")).to_end(), hashes[120]);
}

TEST_F(Replays, EveryChangedByteIsRefused) {
  play(61);
  const std::string good = finish();
  for (std::size_t index = 0; index < good.size(); ++index) {
    std::string bad = good;
    bad[index] = static_cast<char>(bad[index] ^ 1 << index % 8);
    ASSERT_TRUE(support::is_bad_input([&] { const Watching watching(bad); }, {"game.replay"})) << index;
  }
}

TEST_F(Replays, KeepTheBranchThatWasPlayedOnAfterARewind) {
  play(150);
  timeline.seek(70);
  timeline.resume();
  played.game.send(Hatch{99});
  play(40);
  timeline.seek(20);  // only a look
  Watching watching(finish());
  EXPECT_EQ(watching.to_end(), hashes.back());
  EXPECT_EQ(watching.game.ticks_run(), 110);
  EXPECT_FALSE(watching.replay.mismatch());
}

TEST_F(Replays, CarryWhatACommandReadFromAFileAndHoldEachAssetOnce) {
  std::string noise;
  for (Random random(1, 2, 3, 4); noise.size() < 20'000;) noise += static_cast<char>(random.bits());
  play(10);
  played.game.send(Sniff{folder.write("smell", noise)});
  play(10);
  std::filesystem::remove(folder / "smell");
  timeline.seek(3);
  timeline.seek(10);
  while (played.game.in_past()) timeline.step();
  EXPECT_EQ(played.hash(), hashes.back());

  const std::string bytes = finish();
  Watching watching(bytes);
  EXPECT_EQ(watching.to_end(), hashes.back());
  EXPECT_FALSE(watching.replay.mismatch());
  EXPECT_EQ(watching.recording.keyframes().size(), 3);
  EXPECT_LT(bytes.size(), 2 * noise.size());
}

TEST_F(Replays, ATimelineGoesToAnyTickOfAGameAndOfItsReplay) {
  play(1900);
  Watching watching(finish());
  EXPECT_EQ(watching.replay.keyframe_for(1899), 1800);
  Timeline watched(watching.game, &watching.replay);
  for (const std::uint64_t tick : {1850, 3, 1900, 0, 1799, 1801, 64, 63, 65}) {
    timeline.seek(tick);
    watched.seek(tick);
    EXPECT_EQ(played.hash(), hashes[tick]) << tick;
    EXPECT_EQ(watching.hash(), hashes[tick]) << tick;
  }
  watched.resume();
  watching.game.send(Hatch{1});
  watched.step();
  EXPECT_EQ(watched.last(), 66);
  EXPECT_NE(watching.hash(), hashes[66]);
}

TEST(Timelines, StayWithinTheirMemoryAndStillReachEveryTick) {
  Running played;
  constexpr std::size_t most_bytes = 20'000;
  Timeline timeline(played.game, nullptr, most_bytes);
  std::vector<std::uint64_t> hashes{played.hash()};
  for (; hashes.size() <= 900; hashes.push_back(played.hash())) timeline.step();
  EXPECT_LT(timeline.bytes(), most_bytes * 3 / 2);
  EXPECT_LT(timeline.snapshot_ticks().size(), 20);
  for (const std::uint64_t tick : {899, 450, 1}) {
    while (played.game.ticks_run() != tick) timeline.seek(tick, [] { return true; });
    EXPECT_EQ(played.hash(), hashes[tick]);
  }
}

TEST(Timelines, AfterResumingAScriptsCommandsComeAgainAndThePlayersDoNot) {
  constexpr std::string_view script = R"({"tick": 8, "do": "hatch", "count": 3})";
  Running played;
  played.game.send_script(script, "");
  Timeline timeline(played.game);
  while (timeline.last() < 12) {
    if (timeline.last() == 6) played.game.send(Hatch{50});
    timeline.step();
  }
  played.game.send(Hatch{60});
  timeline.seek(4);
  timeline.resume();
  Running unbroken;
  unbroken.game.send_script(script, "");
  EXPECT_EQ(played.run(16), unbroken.run(20));
}

void gust(Ant& ant, Tick tick) { ant.at.x += tick == 75 ? 1.F : 0.F; }

struct Windy : Colony {
  void add_systems(Schedule& schedule) const override {
    Colony::add_systems(schedule);
    schedule.add<gust>("gust");
  }
};

struct AdmittedlyWindy : Windy {
  std::vector<std::string_view> revisions() const override { return {"Wind moves the ants."}; }
};

TEST_F(Replays, AMismatchNamesItsTicksItsComponentAndAField) {
  play(130);
  Watching<Windy> watching(finish());
  watching.to_end();
  EXPECT_FALSE(watching.replay.rules_changed());
  EXPECT_TRUE(support::mentions(to_text(watching.replay.mismatch().value()),
                                {"ticks 60 to 119, in Ant. ", "entity ", "Ant.at.x: "}));
}

TEST(Recorders, WithACheckAtEveryTickAMismatchNamesItsTick) {
  const support::Folder folder;
  Running played;
  Recorder recorder(folder / "game.replay", played.origin(), played.game, 1);
  while (played.game.ticks_run() < 80) {
    recorder.before_tick();
    played.run(1);
    recorder.after_tick();
  }
  Watching<Windy> watching(folder.read("game.replay"));
  watching.to_end();
  EXPECT_TRUE(support::mentions(to_text(watching.replay.mismatch().value()), {"in tick 75, in Ant"}));
}

TEST_F(Replays, UnderChangedRulesTheyShowTheirKeyframesAndSayWhatChanged) {
  play(130);
  Watching<AdmittedlyWindy> watching(finish());
  EXPECT_EQ(watching.to_end(), hashes.back());
  EXPECT_TRUE(watching.replay.rules_changed());
  EXPECT_EQ(watching.replay.changes(),
            (std::vector<std::string>{"Wind moves the ants.", "The system gust is new."}));
}

}  // namespace
}  // namespace colony::replay_test
