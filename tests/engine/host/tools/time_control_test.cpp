#include "engine/host/tools/rafts.hpp"
#include "simulation/persist/recording_writer.hpp"

namespace rafts {
namespace {

TEST_F(Rafts, ASeekThatRunsOutOfTimeGoesOnInTheNextFrame) {
  frames(20);
  const std::uint64_t hash = game.world().hash();
  frames(80);
  time_control().go_to(20);
  int frames_taken = 0;
  for (; time_control().seeking(); ++frames_taken) time_control().seek([] { return true; });
  EXPECT_EQ(frames_taken, 20);
  EXPECT_EQ(game.world().hash(), hash);
}

TEST_F(Rafts, StepsStayWithinTheTimelineExceptForOneIntoNewTime) {
  frames(5);
  for (const auto& [step, reached] : {std::pair{-60, 0}, {1, 1}, {60, 5}, {1, 6}, {-1, 5}}) {
    time_control().step(step);
    frames(2);
    EXPECT_EQ(game.ticks_run(), reached) << step;
  }
}

TEST_F(Rafts, PlayingThePastPausesAtThePresent) {
  frames(10);
  time_control().go_to(4);
  frames(20);
  EXPECT_EQ(game.ticks_run(), 10);
  EXPECT_TRUE(time_control().paused());
}

TEST_F(Rafts, AnEditInThePastMakesItThePresent) {
  frames(50);
  time_control().step(-30);
  time_control().edit(FieldEdit{first, "Cargo", "crates", "12"});
  frames(3);
  EXPECT_EQ(crates(), 12);
  EXPECT_EQ(game.ticks_run(), 21);
  EXPECT_EQ(timeline->last(), 21);
}

TEST_F(Rafts, ARefusedEditCostsNeitherATickNorTheFuture) {
  frames(50);
  time_control().step(-30);
  for (const char* value : {"-1", "many", "", "1.5"}) {
    time_control().edit(FieldEdit{first, "Cargo", "crates", value});
    frame();
    EXPECT_TRUE(time_control().refusal()) << value;
  }
  EXPECT_EQ(crates(), 3);
  EXPECT_EQ(game.ticks_run(), 20);
  EXPECT_EQ(timeline->last(), 50);
}

TEST_F(Rafts, RewindingRepeatsAnEditOfASingleton) {
  frames(10);
  time_control().edit(EditSingleton{"River", "depths.999", "7"});
  frames(10);
  const std::uint64_t hash = game.world().hash();
  const std::uint64_t end = game.ticks_run();
  time_control().go_to(5);
  time_control().seek([] { return false; });
  EXPECT_EQ(game.world().singleton<River>().depths.back(), 2.5F);
  time_control().go_to(end);
  time_control().seek([] { return false; });
  EXPECT_EQ(game.world().singleton<River>().depths.back(), 7);
  EXPECT_EQ(game.world().hash(), hash);
}

// A replay of 60 ticks from another program, with a wrong hash at tick 30 and no end.
class RaftReplay : public Rafts {
 protected:
  RaftReplay() {
    std::string bytes;
    RecordingWriter writer([&](std::string_view more) { bytes += more; }, FileKind::replay,
                           origin_of(played.scene, "rafts", "rafts 0.1"));
    support::Played<RaftScene> earlier;
    writer.keyframe(0, capture(earlier.world()));
    writer.check(30, fingerprints_of(earlier.run(31).world()));
    writer.check(60, fingerprints_of(earlier.run(29).world()));
    recording.emplace(bytes, "rafts.replay", FileKind::replay);
    replay.emplace(*recording, game, origin_of(played.scene, "rafts", "rafts 0.2"));
    inspector.emplace(game, timeline.emplace(game, &*replay));
    game_runs = false;
  }

  std::optional<Recording> recording;
  std::optional<Replay> replay;
};

TEST_F(RaftReplay, PlaysByItselfAndSaysWhatIsAmiss) {
  frames(10);
  EXPECT_TRUE(shows({"cut short", "recorded by rafts 0.1"}));
  EXPECT_FALSE(shows({"Mismatch"}));
  frames(100);
  press(Key::right);
  EXPECT_EQ(game.ticks_run(), 60);
  EXPECT_TRUE(shows({"Mismatch", "Position"}));

  press(Key::space);
  EXPECT_EQ(game.ticks_run(), 1);
  press(Key::escape);
  EXPECT_TRUE(inspector->wants_to_leave());
}

TEST_F(RaftReplay, CanBeTakenOver) {
  frames(10);
  press(Key::space);
  click("Take over from here");
  EXPECT_EQ(timeline->replay(), nullptr);
  EXPECT_EQ(game.present(), 10);
  EXPECT_FALSE(inspector->has_time());
}

}  // namespace
}  // namespace rafts
