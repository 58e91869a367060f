// The loop in a window: the launcher, the lobby, and the games that follow one another.
#include <future>
#include <thread>

#include "muster/platform/speaker.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/loop/game_clock.hpp"
#include "host/runner/loop/loop.hpp"
#include "host/runner/report/results.hpp"
#include "host/runner/screens/banner.hpp"
#include "host/runner/screens/lobby.hpp"
#include "host/runner/storage/storage.hpp"
#include "host/tools/flow_overlay.hpp"
#include "network/net/name_lookup.hpp"
#include "simulation/os/os.hpp"

namespace muster::running {
namespace {

// Counts frames over half a second at a time, which keeps the figure readable.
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

// A view's request for another game, held back while the address that it is to be hosted on is looked up.
class PendingLaunch {
 public:
  // Once a frame. Returns a launch that can start without a wait. A later request, or one to leave, takes
  // the place of the one that waits. Throws InputError for an address that will not do.
  std::optional<Launch> take(Requests& requests) {
    if (requests.next || requests.leave) {
      lookup_.reset();
      launch_ = std::exchange(requests.next, std::nullopt);
      if (!launch_ || !launch_->meeting || launch_->meeting->role != Meeting::Role::host) return launch_;
      lookup_.emplace(net::listening_address(launch_->meeting->address, "the address"));
    }
    if (!lookup_ || !lookup_->is_done()) return std::nullopt;
    const net::Address found = std::exchange(lookup_, std::nullopt)->result();
    if (!found.host.empty()) launch_->meeting->address = found.text();
    return launch_;
  }

  bool is_waiting() const { return lookup_.has_value(); }

 private:
  std::optional<Launch> launch_;
  std::optional<net::NameLookup> lookup_;
};

// Makes `slow_call`. If that takes longer than a few frames, another thread runs `background` about 60 times
// a second until it returns. The two must share nothing. Throws what either throws.
void call_with_background_work(FunctionRef<void()> slow_call, FunctionRef<void()> background) {
  using namespace std::chrono_literals;
  std::future<void> worker;  // first, so that if the call throws, the broken promise ends the wait for it
  std::promise<void> returned;
  worker = std::async(std::launch::async, [background, end = returned.get_future()] {
    for (auto next = std::chrono::steady_clock::now() + 50ms;
         end.wait_until(next) == std::future_status::timeout;) {
      next = std::chrono::steady_clock::now() + 16ms;
      background();
    }
  });
  slow_call();
  returned.set_value();
  worker.get();
}

std::unique_ptr<Session> first_session(const RunContext& run) {
  auto session = std::make_unique<Session>(run);
  if (run.options.meeting) session->connect(*run.options.meeting, run.options.script);
  return session;
}

class WindowSession final : public Loop {
 public:
  explicit WindowSession(RunContext& run)
      : run_(&run),
        session_(first_session(run)),
        window_({.title = run.program.name, .size = run.options.size}),
        renderer_(window_, run.options.detail),
        banner_(run.program.name) {
    if (run.program.launcher && run.options.setup.entry == &*run.program.launcher)
      launcher_ = run.options.setup.entry;
    add_view(*session_);
    begin_outputs(run);
    begin_game();
  }

  bool frame() override {
    frame_start_ = std::chrono::steady_clock::now();
    if (state_ != State::leaving) show_frame() ? follow_requests() : leave_for(nullptr);
    if (state_ != State::leaving || (network() != nullptr && network()->keep_leaving())) return true;
    if (!next_session_) return false;
    enter_next_session();
    return true;
  }

  // For displays that do not make `present` wait.
  void wait() override { std::this_thread::sleep_until(frame_start_ + std::chrono::milliseconds(4)); }

  void finish() override {
    if (run_->trace) run_->trace->end();
    save_for_continue();
    if (session_->awaits_game()) {
      network()->throw_any_failure();
    } else if (!in_launcher() || run_->options.json || run_->options.screenshot) {
      write_results(*session_, window_.size(), &renderer_);
    }
    if (run_->trace) run_->trace->throw_any_failure();
    if (earlier_desync_) throw std::runtime_error(*earlier_desync_);
  }

 private:
  enum class State {
    launcher,      // The program's launcher runs, as a scene.
    disconnected,  // A guest is calling its host, or the connection has ended. A panel covers the game.
    lobby,         // Players choose their seats. A panel covers the game.
    game,          // A game runs, and has the keys and the mouse.
    leaving,       // The session is over, and the other players are being told. Nothing is drawn.
  };

  RunningGame& game() const { return session_->game(); }
  Network* network() const { return session_->network(); }
  bool in_launcher() const { return &game().entry() == launcher_; }

  State session_state() const {
    if (network() == nullptr) return in_launcher() ? State::launcher : State::game;
    const Party::Phase phase = network()->party().phase;
    if (phase == Party::Phase::lobby) return State::lobby;
    return phase == Party::Phase::playing || game().game().finished() ? State::game : State::disconnected;
  }

  // ---- One frame

  // Returns false when the program is to end.
  bool show_frame() {
    const Stopwatch watch;
    const tools::Trace::Span span(run_->trace.get(), "frame");
    const Input& input = window_.poll();
    if (network() != nullptr) poll_network();
    state_ = session_state();
    const Input for_game = input_for_game(input);
    game().frames_per_second = rate_.count(input.seconds);
    game().control(for_game);
    if (game().inspector() != nullptr && game().inspector()->wants_to_leave()) game().requests().leave = true;
    if (state_ != State::launcher && !session_->awaits_game()) read_keys(input);
    run_ticks(input.seconds);
    draw(input, for_game);
    speaker_.play(game().sounds(for_game));
    present();
    game().frame_times.add(watch.milliseconds());
    return !input.quit && !os::StopSignals::received() && !clock_.reached_limit();
  }

  void poll_network() {
    std::unique_ptr<RunningGame> sent;
    banner_.attempt("Not joined.", [&] { sent = network()->poll(); });
    for (const std::string& line : network()->take_news()) {
      const bool lobby_shows_it = network()->party().phase == Party::Phase::lobby;
      lobby_shows_it ? print_notice(run_->program.name, line) : banner_.inform(line);
    }
    if (!sent) return;
    end_recording();
    session_->replace_game(std::move(sent));
    begin_game();
    add_view(*session_);
  }

  Input input_for_game(const Input& input) const {
    if (tools::Inspector* inspector = game().inspector())
      return inspector->control(input, game().requests().speed > 0);
    const bool covered = state_ == State::lobby || state_ == State::disconnected;
    return covered ? Input::idle(input.size, input.seconds) : input;
  }

  void run_ticks(float frame_seconds) {
    clock_.run_ticks(*session_, frame_seconds);
    if (game().recording_failure() && !std::exchange(warned_of_recording_, true)) {
      banner_.attempt("The recording has stopped.",
                      [&] { std::rethrow_exception(game().recording_failure()); });
    }
  }

  void draw(const Input& input, const Input& for_game) {
    DrawList& list = game().draw(for_game, clock_.between_ticks());
    Overlay& overlay = list.overlay;
    if (tools::Inspector* inspector = game().inspector(); inspector != nullptr && inspector->has_time()) {
      const Frame frame = game().frame(for_game, clock_.between_ticks());
      tools::draw_flow(frame, inspector->chosen(), list);
      inspector->draw(input, overlay, [&](Entity entity) { return game().locate(frame, entity); });
    }
    LobbyChoice choice = LobbyChoice::none;
    if (state_ == State::lobby) choice = show_lobby(*network(), seat_list_, input, overlay);
    if (state_ == State::disconnected) choice = show_disconnected(*network(), input, overlay);
    if (state_ == State::game && network() != nullptr) show_awaited(network()->party(), input, overlay);
    if (choice == LobbyChoice::save) quick_save();
    if (choice == LobbyChoice::leave) game().requests().leave = true;
    if (!game().requests().warning.empty()) banner_.warn(std::exchange(game().requests().warning, {}));
    banner_.draw(input, overlay);
    game().render(renderer_);
  }

  void present() {
    const tools::Trace::Span span(run_->trace.get(), "present");
    const tools::Inspector* inspector = game().inspector();
    window_.set_text_input(game().requests().text_input || (inspector != nullptr && inspector->is_open()));
    if (network() == nullptr) return window_.present();
    // A hidden window may be shown only once a second, and the other players cannot wait for that.
    call_with_background_work(
        [&] {
          window_.present();
          renderer_.wait_for_window();
        },
        [&] {
          poll_network();
          run_ticks(0);
        });
  }

  // ---- Saves

  void read_keys(const Input& input) {
    if (input.pressed(Key::f5)) quick_save();
    if (network() != nullptr && (input.pressed(Key::f9) || input.pressed(Key::f1)))
      return banner_.say("A network game cannot be loaded, rewound or inspected.");
    if (!input.pressed(Key::f9)) return;
    banner_.attempt("Not loaded.", [&] {
      const std::string& scene = game().entry().name;
      const std::filesystem::path path = stored_save_path(run_->program.name, scene, SaveSlot::quick);
      if (!exists(path)) return banner_.say("There is no save yet. F5 makes one.");
      game().requests().next = Launch{scene, {.assignments = game().view_settings()}, path};
    });
  }

  void quick_save() {
    banner_.attempt("Not saved.", [&] {
      if (network() != nullptr)
        return banner_.inform("Saved to " + session_->store_save(SaveSlot::network).string());
      session_->store_save(SaveSlot::quick);
      banner_.say("Saved. F9 comes back to this moment.");
    });
  }

  // For the launcher's "Continue".
  void save_for_continue() {
    const bool under_way = game().game().ticks_run() > 0 && !game().game().finished();
    if (launcher_ == nullptr || in_launcher() || network() != nullptr || !under_way) return;
    banner_.attempt("The game could not be kept.", [&] { session_->store_save(SaveSlot::left); });
  }

  // ---- From one game to the next

  // Does what the view has asked for. A game that cannot start leaves the running one as it is.
  void follow_requests() {
    std::optional<Launch> launch;
    banner_.attempt("Not started.", [&] { launch = pending_.take(game().requests()); });
    if (pending_.is_waiting()) banner_.say("Looking up the address …");
    if (launch) {
      banner_.attempt(launch->save ? "Not loaded." : "Not started.", [&] { start(*launch); });
    } else if (game().requests().leave) {
      if (launcher_ == nullptr || in_launcher()) return leave_for(nullptr);
      save_for_continue();  // first, since the launcher looks for the save as it starts
      banner_.attempt("Not started.",
                      [&] { leave_for(std::make_unique<Session>(*run_, GameSetup{launcher_})); });
    }
  }

  void start(const Launch& launch) {
    auto session = std::make_unique<Session>(*run_, setup_from(run_->program, launch), launch.save);
    if (launch.meeting) session->connect(*launch.meeting);
    leave_for(std::move(session));
    if (launch.save) banner_.say("Loaded.");
    stores_replay_ = launch.record;
  }

  // Null ends the program.
  void leave_for(std::unique_ptr<Session> next) {
    if (next) add_view(*next);
    next_session_ = std::move(next);
    stores_replay_ = false;
    state_ = State::leaving;
    if (network() != nullptr) network()->start_leaving();
  }

  void enter_next_session() {
    if (network() != nullptr && network()->host() != nullptr && network()->failure())
      earlier_desync_ = network()->failure();
    end_recording();
    session_ = std::move(next_session_);
    state_ = session_state();
    begin_game();
  }

  void add_view(const Session& session) const {
    session.game().add_view();
    if (&session.game().entry() != launcher_ && session.network() == nullptr) session.game().add_inspector();
  }

  void begin_game() {
    clock_ = GameClock(run_->options.ticks);
    warned_of_recording_ = false;
    if (in_launcher() || session_->awaits_game()) return;
    session_->record_as_asked(has_recorded_);
    if (run_->options.record || !stores_replay_) return;
    banner_.attempt("Not recorded.", [&] {
      const std::string path =
          new_stored_path(run_->program.name, "replays", game().entry().name + ".replay");
      game().record_to(path);
      banner_.inform("Recording to " + path);
    });
  }

  void end_recording() {
    if (!game().has_recorded()) return;
    has_recorded_ = true;
    banner_.attempt("The recording is not whole.", [&] { game().finish_recording(); });
  }

  const RunContext* run_;
  const SceneEntry* launcher_ = nullptr;  // null unless the program began there
  std::unique_ptr<Session> session_;
  std::unique_ptr<Session> next_session_;  // only while leaving
  State state_ = State::game;
  Window window_;
  Renderer renderer_;
  Speaker speaker_;
  Banner banner_;
  ListState seat_list_;  // of the lobby
  GameClock clock_;
  FrameRate rate_;
  PendingLaunch pending_;
  std::chrono::steady_clock::time_point frame_start_;
  std::optional<std::string> earlier_desync_;  // of a game that this window has hosted
  bool stores_replay_ = false;                 // as `Launch::record` asks
  bool has_recorded_ = false;                  // any earlier game of this run
  bool warned_of_recording_ = false;
};

}  // namespace

std::unique_ptr<Loop> window_loop(RunContext& run) { return std::make_unique<WindowSession>(run); }

}  // namespace muster::running
