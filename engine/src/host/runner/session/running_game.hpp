// One game from start to end: its scene, its simulation, its view, its recording, and how long they took.
#pragma once

#include "muster/playback/replay.hpp"
#include "muster/playback/timeline.hpp"

#include "host/runner/cli/options.hpp"
#include "host/runner/session/timings.hpp"
#include "host/tools/inspector.hpp"
#include "host/tools/trace.hpp"

namespace muster::running {

// What all the games of one run of the program share. It outlives them.
struct RunContext {
  const Program& program;
  const Options& options;
  Executor& executor;
  std::unique_ptr<tools::Trace> trace = {};  // Null without --trace, and until the outputs are checked.
  GameShell* shell = nullptr;                // Null without a window.
};

std::string title_of(const SceneEntry& entry);

class RunningGame {
 public:
  // Reads the settings and fills the world. Throws InputError.
  RunningGame(const RunContext& run, GameSetup setup, std::uint64_t seed);

  // Until these are called, no time is spent on the view or on snapshots.
  void add_view();
  void add_inspector();

  // Lets the view see the players of a network game.
  void show_party(const Party& party, PartyControls& controls) {
    party_ = &party;
    party_controls_ = &controls;
  }

  // The file is begun with the first tick, or else by `finish_recording`.
  void record_to(std::string path) { record_path_ = std::move(path); }
  bool has_recorded() const { return recorder_ != nullptr || recording_failure_; }

  // A failed write ends the recording but not the game. This throws the failure.
  void finish_recording();
  std::exception_ptr recording_failure() const { return recording_failure_; }

  // Whether the label says that it is paused is decided here.
  void save(const std::filesystem::path& path, SaveLabel label = {}) const;

  // Whether the view, the inspector or a menu holds a local game in a window still.
  bool is_paused() const;

  // For a game that was saved so. Returns false if the view leaves that to the engine.
  bool stays_paused_by_view() { return view_->keep_paused(); }
  bool was_saved_paused() const { return setup_.recording && setup_.recording->label().paused; }

  // As players know it.
  std::string title() const;

  // The player's settings of the view, for another game to keep.
  std::vector<std::string> view_settings() const { return view_assignments(*scene_); }

  // `last_of_frame` says that a picture follows this tick.
  void tick(bool last_of_frame);

  // Null unless a replay is being shown.
  const Replay* replay() const;
  bool replay_is_over() const { return replay() != nullptr && replay()->at_end(); }

  // Moves a replay on by way of its keyframes. Call it before the view or the inspector is added.
  void skip_to(std::uint64_t tick);

  // Goes to the latest tick, if the player is looking at the past of a game that is no replay.
  void return_from_past() {
    if (timeline_ && replay() == nullptr && game_->in_past()) timeline_->seek(timeline_->last());
  }

  // Null without one. The view is told of whatever it does to the game, when it next has a frame.
  tools::Inspector* inspector() { return inspector_ ? &*inspector_ : nullptr; }

  // These need the view.
  void control(const Input& input) { view_->control(frame(input)); }
  void leave(const Input& input) { view_->on_leave(frame(input)); }
  DrawList& draw(const Input& input, float between_ticks);
  std::optional<Box> locate(const Frame& frame, Entity entity) const {
    return view_->locate(frame, list_, entity);
  }
  Frame frame(const Input& input, float between_ticks = 1);
  void render(Renderer& renderer);
  Image thumbnail_without_overlay(Renderer& renderer);
  const SoundList& sounds(const Input& input);

  // Writes the state, with what the view adds to it in a picture of this size.
  void dump(JsonWriter& json, PixelSize size);

  const SceneEntry& entry() const { return *setup_.entry; }
  const Origin& origin() const { return origin_; }
  Game& game() const { return *game_; }
  Requests& requests() { return requests_; }

  // For the summary and the view.
  Timings tick_times;
  Timings frame_times;
  FrameStats last_drawn;
  float frames_per_second = 0;

 private:
  void record(void (Recorder::*part)());
  bool inspected() const { return inspector_ && inspector_->is_open(); }
  void step();
  void tell_view_of_jump();

  const RunContext* run_;
  GameSetup setup_;
  Launch launch_;
  std::unique_ptr<Scene> scene_;
  Origin origin_;
  std::unique_ptr<Game> game_;
  std::optional<Replay> replay_;
  std::optional<Timeline> timeline_;
  std::optional<tools::Inspector> inspector_;
  bool edited_ = false;
  std::optional<std::string> record_path_;
  std::unique_ptr<Recorder> recorder_;
  std::exception_ptr recording_failure_;

  std::unique_ptr<View> view_;
  std::pair<std::uint64_t, std::uint64_t> seen_by_view_;  // the game's jumps and ticks
  const Party* party_ = nullptr;
  PartyControls* party_controls_ = nullptr;
  Requests requests_;
  DrawList list_;
  SoundList sounds_;
  std::optional<Outline> outline_;
  Profile profile_;
};

}  // namespace muster::running
