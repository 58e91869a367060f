// One game from start to end: its scene, its simulation, its view, its history, and how long they took.
#pragma once

#include "muster/playback/replay.hpp"
#include "muster/playback/timeline.hpp"

#include "host/runner/options.hpp"
#include "host/runner/timings.hpp"
#include "host/tools/inspector.hpp"
#include "host/tools/trace.hpp"

namespace muster::running {

class Play {
 public:
  /// Reads the settings and fills the world. Throws InputError.
  Play(const Program& program, Start start, Executor& executor, SimulationOptions options);

  /// Until these are called, nothing is spent on looks or on snapshots.
  void add_view();
  void add_inspector();

  /// For the view of a network game.
  void show_party(const Party& party) { party_ = &party; }

  /// The trace must outlive this. Null is none.
  void trace_to(tools::Trace* trace);

  /// The file is begun with the first tick, or else by `finish_recording`.
  void record_to(std::string path, std::uint64_t check_every) { to_record_ = {std::move(path), check_every}; }
  bool has_recorded() const { return recorder_ != nullptr || recording_failure_; }

  /// A failed write ends the recording but not the game. This throws the failure.
  void finish_recording();
  std::exception_ptr recording_failure() const { return recording_failure_; }

  void save(const std::filesystem::path& path) const {
    write_save(path, *game_, origin_, *entry().make_scene());
  }

  /// The player's own settings, for another game to keep.
  std::vector<std::string> view_settings() const { return view_assignments(*scene_); }

  /// `last_of_frame` says that a picture follows this tick.
  void tick(bool last_of_frame);

  /// Whether it shows a replay that has no more ticks.
  bool replay_is_over() const { return replay() != nullptr && replay()->at_end(); }

  /// Null unless a replay is being shown.
  const Replay* replay() const;

  /// Null without one. The view is told of whatever it does to the game, when it next has a frame.
  tools::Inspector* inspector() { return inspector_ ? &*inspector_ : nullptr; }

  /// Moves a replay on by way of its keyframes, before the view or the inspector is added.
  void skip_to(std::uint64_t tick);

  // These need the view.
  void control(const Input& input);
  DrawList& draw(const Input& input, float between_ticks);
  std::optional<Box> locate(const Frame& frame, Entity entity) const {
    return view_->locate(frame, list_, entity);
  }
  Frame frame(const Input& input, float between_ticks = 1);
  void render(Renderer& renderer);
  const SoundList& sounds(const Input& input);

  /// Writes the state, with what the view adds to it in a picture of this size.
  void dump(JsonWriter& json, PixelSize size);

  const SceneEntry& entry() const { return *start_.entry; }
  const Origin& origin() const { return origin_; }
  Game& game() { return *game_; }
  const Game& game() const { return *game_; }
  const Executor& executor() const { return *executor_; }
  Requests& requests() { return requests_; }

  const Timings& tick_times() const { return tick_times_; }
  Timings& frame_times() { return frame_times_; }
  const Timings& frame_times() const { return frame_times_; }
  FrameStats last_drawn() const { return last_drawn_; }

  void show_frame_rate(float frames_per_second) { frames_per_second_ = frames_per_second; }

 private:
  struct ToRecord {
    std::string path;
    std::uint64_t check_every;
  };

  void record(void (Recorder::*part)());
  bool inspected() const { return inspector_ && inspector_->is_open(); }
  void step();
  void catch_view_up();

  Start start_;
  Launch launch_;
  Executor* executor_;
  std::unique_ptr<Scene> scene_;
  Origin origin_;
  std::unique_ptr<Game> game_;
  std::optional<Replay> replay_;
  std::optional<Timeline> timeline_;
  std::optional<tools::Inspector> inspector_;
  bool edited_ = false;
  std::optional<ToRecord> to_record_;
  std::unique_ptr<Recorder> recorder_;
  std::exception_ptr recording_failure_;

  std::unique_ptr<View> view_;
  std::pair<std::uint64_t, std::uint64_t> seen_by_view_;  // the game's jumps and ticks
  const Party* party_ = nullptr;
  Requests requests_;
  DrawList list_;
  SoundList sounds_;
  tools::Trace* trace_ = nullptr;
  Outline outline_;
  Profile profile_;
  Timings tick_times_;
  Timings frame_times_;
  FrameStats last_drawn_;
  float frames_per_second_ = 0;
};

/// The game that the command line describes, with its script queued. Throws InputError.
std::unique_ptr<Play> first_play(const Program& program, const Options& options, Executor& executor,
                                 std::uint64_t seed);

}  // namespace muster::running
