#include <random>
#include <thread>

#include "muster/platform/speaker.hpp"

#include "host/runner/banner.hpp"
#include "host/runner/fixed_step.hpp"
#include "host/runner/game_saves.hpp"
#include "host/runner/lobby.hpp"
#include "host/runner/loops.hpp"
#include "host/runner/outputs.hpp"
#include "host/runner/pending_launch.hpp"
#include "host/runner/summary.hpp"
#include "host/runner/while_blocked.hpp"
#include "simulation/os/os.hpp"

namespace muster::running {
namespace {

// Past this, a frame drops the ticks that it still owes: a heavy game slows down, and keeps answering.
constexpr float most_ticking_ms = 50;

// For displays that do not make `present` wait.
constexpr std::chrono::microseconds shortest_frame(1'000'000 / 250);

constexpr double seconds_to_part = 2;

std::uint64_t seed_for(const Options& options) {
  constexpr unsigned easy_to_type = 1'000'000;
  return options.seed ? *options.seed : std::random_device{}() % easy_to_type;
}

/// Counts frames over half a second at a time, which keeps the figure readable.
class FrameRate {
 public:
  float count(float seconds) {
    ++frames_;
    seconds_ += seconds;
    if (seconds_ >= 0.5F) rate_ = std::exchange(frames_, 0) / std::exchange(seconds_, 0);
    return rate_;
  }

 private:
  float frames_ = 0;
  float seconds_ = 0;
  float rate_ = 0;
};

/// A window, and the games that follow one another in it.
class WindowSession {
 public:
  WindowSession(const Program& program, const Options& options, Executor& executor)
      : program_(&program),
        options_(&options),
        executor_(&executor),
        home_(program.launcher && options.start.entry == &*program.launcher ? options.start.entry : nullptr),
        play_(options.joins() ? play_from({options.start.entry})
                              : first_play(program, options, executor, seed_for(options))),
        network_(meet(options.meeting, *play_, options.start, options.script)),
        window_({.title = program.name, .size = options.size}),
        renderer_(window_, options.detail),
        saves_(program.name) {
    prepare(*play_, network_ != nullptr);
    trace_ = begin_outputs(program, options);
    play_->trace_to(trace_.get());
    begin();
  }

  void run() {
    while (run_frame() && follow_requests()) {
    }
    if (trace_) trace_->end();
    keep_for_later();
    if (network_) network_->leave(seconds_to_part);
    if (only_waiting()) {
      network_->throw_any_failure();
    } else if (!at_home() || options_->json || options_->screenshot) {
      finish(*options_, *play_, window_.size(), &renderer_, network_.get());
    }
    if (trace_) trace_->throw_any_failure();
    if (earlier_desync_) throw std::runtime_error(*earlier_desync_);
  }

 private:
  bool at_home() const { return &play_->entry() == home_; }

  /// Whether the game is only a backdrop, for a guest whose host has sent none.
  bool only_waiting() const { return network_ && !network_->first_tick(); }

  std::unique_ptr<Play> play_from(Start start) const {
    return std::make_unique<Play>(*program_, std::move(start), *executor_,
                                  SimulationOptions{seed_for(*options_), options_->simd});
  }

  /// Null without a meeting.
  std::unique_ptr<Network> meet(std::optional<Meeting> meeting, Play& play, const Start& start,
                                const std::optional<std::string>& script) const {
    if (!meeting) return nullptr;
    meeting->self.real_time = true;
    if (meeting->role == Meeting::Role::host) return std::make_unique<Network>(*program_, *meeting, play);
    auto network = std::make_unique<Network>(
        *program_, *meeting, Network::Kit{start, executor_, options_->simd, script, options_->ticks});
    play.show_party(network->party());
    return network;
  }

  void prepare(Play& play, bool shared) const {
    play.add_view();
    if (&play.entry() != home_ && !shared) play.add_inspector();
    play.trace_to(trace_.get());
  }

  void begin() {
    step_ = {};
    since_ticks_ = {};
    ticks_left_ = options_->ticks.value_or(UINT64_MAX);
    warned_of_recording_ = false;
    if (at_home() || only_waiting()) return;
    if (const std::optional<std::string> path = recording_path(*program_, *options_, *play_, has_recorded_)) {
      play_->record_to(*path, options_->check_every);
    } else if (asked_to_record_) {
      attempt("Not recorded.", [&] {
        const std::string kept = new_stored_path(program_->name, "replays", play_->entry().name + ".replay");
        play_->record_to(kept, options_->check_every);
        inform("Recording to " + kept);
      });
    }
  }

  void go_on_to(std::unique_ptr<Play> play) {
    if (play_->has_recorded()) attempt("The recording is not whole.", [&] { play_->finish_recording(); });
    has_recorded_ = has_recorded_ || play_->has_recorded();
    play_ = std::move(play);
    begin();
  }

  void poll_network() {
    std::unique_ptr<Play> sent;
    attempt("Not joined.", [&] { sent = network_->poll(); });
    for (const std::string& line : network_->take_news()) {
      tell(*program_, line);
      if (network_->party().phase != Party::Phase::lobby) banner_.inform(line);  // which shows it anyway
    }
    if (!sent) return;
    // First, since the session already holds the new game.
    go_on_to(std::move(sent));
    prepare(*play_, true);
  }

  /// Returns false when the program is to end.
  bool run_frame() {
    const auto start = std::chrono::steady_clock::now();
    const Stopwatch watch;
    const tools::Trace::Span span(trace_.get(), "frame");
    const Input& input = window_.poll();
    if (network_) poll_network();
    in_lobby_ = network_ && Lobby::is_shown(*network_, play_->game());
    tools::Inspector* inspector = play_->inspector();
    const Input for_game = input_for_game(input);
    play_->show_frame_rate(rate_.count(input.seconds));
    play_->control(for_game);
    if (inspector != nullptr && inspector->wants_to_leave()) play_->requests().leave = true;
    if (!at_home() && !only_waiting()) read_keys(input);
    run_ticks(network_ ? seconds_since_ticks() : input.seconds);
    draw(input, for_game);
    speaker_.play(play_->sounds(for_game));
    present();
    play_->frame_times().add(watch.milliseconds());
    if (input.quit || os::StopSignals::received() || ticks_left_ == 0) return false;
    std::this_thread::sleep_until(start + shortest_frame);
    return true;
  }

  Input input_for_game(const Input& input) {
    if (tools::Inspector* inspector = play_->inspector())
      return inspector->control(input, play_->requests().speed > 0);
    return in_lobby_ ? Input::idle(input.size, input.seconds) : input;
  }

  void draw(const Input& input, const Input& for_game) {
    const float between_ticks = ticks_left_ == 0 ? 1 : step_.between_ticks();
    Overlay& overlay = play_->draw(for_game, between_ticks).overlay;
    if (tools::Inspector* inspector = play_->inspector(); inspector != nullptr && inspector->has_time()) {
      const Frame frame = play_->frame(for_game, between_ticks);
      inspector->draw(input, overlay, [&](Entity entity) { return play_->locate(frame, entity); });
    }
    if (network_) draw_party(input, overlay);
    if (!play_->requests().warning.empty()) warn(std::exchange(play_->requests().warning, {}));
    banner_.draw(input, overlay);
    play_->render(renderer_);
  }

  void draw_party(const Input& input, Overlay& overlay) {
    if (!in_lobby_) return show_awaited(network_->party(), input, overlay);
    const Lobby::Wish wish = lobby_.show(*network_, input, overlay);
    if (wish == Lobby::Wish::save) save_quickly();
    if (wish == Lobby::Wish::leave) play_->requests().leave = true;
  }

  void present() {
    const tools::Trace::Span span(trace_.get(), "present");
    const tools::Inspector* inspector = play_->inspector();
    window_.set_text_input(play_->requests().text_input || (inspector != nullptr && inspector->is_open()));
    if (!network_) return window_.present();
    // A hidden window may be shown only once a second, and the other players cannot wait for that.
    work_while_blocked(
        [&] {
          window_.present();
          renderer_.wait_for_window();
        },
        [&] {
          poll_network();
          run_ticks(seconds_since_ticks());
        });
  }

  /// Goes on with any seek, and says how many ticks are to run.
  std::uint64_t ticks_due(float seconds) {
    if (network_) {
      const std::uint64_t due = step_.advance(seconds, network_->speed(seconds, play_->requests().speed));
      const std::uint64_t ready = network_->session().ticks_ready();
      if (due > ready) step_.rest();
      return std::min(due, ready);
    }
    tools::Inspector* inspector = play_->inspector();
    if (inspector == nullptr || !inspector->has_time())
      return step_.advance(seconds, play_->requests().speed);
    if (inspector->transport().seeking()) {
      const tools::Trace::Span span(trace_.get(), "seek");
      const Stopwatch seeking;
      inspector->transport().seek([&] { return seeking.milliseconds() > most_ticking_ms; });
    }
    if (inspector->speed() > 0) return step_.advance(seconds, inspector->speed());
    step_.rest();
    return inspector->transport().steps_due();
  }

  /// A network game's ticks also run between frames, so it keeps time for itself.
  float seconds_since_ticks() { return std::exchange(since_ticks_, {}).milliseconds() / 1000; }

  void run_ticks(float seconds) {
    const Stopwatch ticking;
    for (std::uint64_t due = std::min(ticks_due(seconds), ticks_left_); due > 0 && !play_->replay_is_over();
         --due, --ticks_left_) {
      // The past runs out at the present, where the inspector pauses.
      const bool last_of_past = play_->game().ticks_run() + 1 == play_->game().present();
      if (last_of_past || ticking.milliseconds() > most_ticking_ms) due = 1;
      if (network_ && !network_->session().prepare_tick()) break;
      play_->tick(due == 1);
      if (network_) network_->session().confirm_tick();
    }
    if (play_->recording_failure() && !std::exchange(warned_of_recording_, true))
      attempt("The recording has stopped.", [&] { std::rethrow_exception(play_->recording_failure()); });
  }

  void read_keys(const Input& input) {
    if (input.pressed(Key::f5)) save_quickly();
    if (network_ && (input.pressed(Key::f9) || input.pressed(Key::f1)))
      return banner_.say("A network game cannot be loaded, rewound or inspected.");
    if (!input.pressed(Key::f9)) return;
    attempt("Not loaded.", [&] {
      const std::filesystem::path path =
          stored_save_path(program_->name, play_->entry().name, SaveSlot::quick);
      if (!exists(path)) return banner_.say("There is no save yet. F5 makes one.");
      play_->requests().next = Launch{play_->entry().name, {.assignments = play_->view_settings()}, path};
    });
  }

  void save_quickly() {
    attempt("Not saved.", [&] {
      const std::string path = saves_.store(*play_, network_ ? SaveSlot::network : SaveSlot::quick);
      if (network_) return inform("Saved to " + path);
      banner_.say("Saved. F9 comes back to this moment.");
    });
  }

  /// For the launcher's "Continue".
  void keep_for_later() {
    if (home_ == nullptr || at_home() || network_ || play_->game().finished() ||
        play_->game().ticks_run() == 0)
      return;
    attempt("The game could not be kept.", [&] { saves_.store(*play_, SaveSlot::left); });
  }

  /// Returns false when the program is to end. A game that cannot start leaves the running one as it is.
  bool follow_requests() {
    std::optional<Launch> next;
    attempt("Not started.", [&] { next = pending_.take(play_->requests()); });
    if (pending_.is_waiting()) banner_.say("Looking up the address …");
    if (!next && !play_->requests().leave) return true;
    if (!next && (home_ == nullptr || at_home())) return false;

    // First, since the launcher looks for the save as it starts.
    if (!next) keep_for_later();
    std::unique_ptr<Play> play;
    std::unique_ptr<Network> network;
    const bool started = attempt(next && next->save ? "Not loaded." : "Not started.", [&] {
      const Start start = next ? start_from(*program_, *next) : Start{home_};
      play = play_from(start);
      if (next) network = meet(next->meeting, *play, start, {});
      prepare(*play, network != nullptr);
    });
    if (!started) return true;
    if (next && next->save) banner_.say("Loaded.");
    if (network_) network_->leave(seconds_to_part);
    if (network_ && network_->host() != nullptr && network_->failure()) earlier_desync_ = network_->failure();
    network_ = std::move(network);
    saves_ = GameSaves(program_->name, next ? next->save : std::nullopt);
    asked_to_record_ = next && next->record;
    go_on_to(std::move(play));
    return true;
  }

  /// Returns whether it worked. Otherwise the player is told why, and the game goes on.
  bool attempt(std::string_view failure, FunctionRef<void()> work) {
    try {
      work();
      return true;
    } catch (const std::exception& error) {
      warn(std::string(failure) + ' ' + error.what());
      return false;
    }
  }

  void warn(const std::string& words) {
    tell(*program_, words);
    banner_.warn(words);
  }

  void inform(const std::string& words) {
    tell(*program_, words);
    banner_.inform(words);
  }

  const Program* program_;
  const Options* options_;
  Executor* executor_;
  const SceneEntry* home_;  // the launcher, if the program began there
  std::unique_ptr<Play> play_;
  std::unique_ptr<Network> network_;
  std::unique_ptr<tools::Trace> trace_;
  Window window_;
  Renderer renderer_;
  GameSaves saves_;
  Speaker speaker_;
  Banner banner_;
  Lobby lobby_;
  FixedStep step_;
  Stopwatch since_ticks_;
  FrameRate rate_;
  PendingLaunch pending_;
  std::optional<std::string> earlier_desync_;  // of a game that this window has hosted
  std::uint64_t ticks_left_ = 0;
  bool in_lobby_ = false;
  bool asked_to_record_ = false;
  bool has_recorded_ = false;
  bool warned_of_recording_ = false;
};

}  // namespace

void run_in_window(const Program& program, const Options& options, Executor& executor) {
  WindowSession(program, options, executor).run();
}

}  // namespace muster::running
