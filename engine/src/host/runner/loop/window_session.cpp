// The loop in a window: the launcher, the lobby, and the games that follow one another.
#include <thread>

#include "host/runner/cli/console.hpp"
#include "host/runner/loop/background_work.hpp"
#include "host/runner/loop/game_clock.hpp"
#include "host/runner/loop/loop.hpp"
#include "host/runner/loop/pending_launch.hpp"
#include "host/runner/loop/window_saves.hpp"
#include "host/runner/report/results.hpp"
#include "host/runner/screens/lobby.hpp"
#include "host/runner/storage/storage.hpp"
#include "host/tools/flow_overlay.hpp"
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

// Unless a player has bound it to a key with which they are typing.
bool is_meant(const Input& input, const InputAction& action) {
  const Key key = input.binding_of(action).key.value_or(Key::f1);
  return input.pressed(action) && (input.text.empty() || (key >= Key::f1 && key <= Key::f12));
}

std::unique_ptr<Session> first_session(const RunContext& run) {
  auto session = std::make_unique<Session>(run);
  if (run.options.meeting) session->connect(*run.options.meeting, run.options.script);
  return session;
}

class WindowSession final : public Loop {
 public:
  explicit WindowSession(RunContext& run) : run_(&run), session_(first_session(run)), player_(run) {
    run.shell = &player_.shell;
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
  void wait() override {
    std::this_thread::sleep_until(frame_start_ +
                                  std::chrono::microseconds(1'000'000 / player_.shell.settings.frame_cap));
  }

  void finish() override {
    if (run_->trace) run_->trace->end();
    saves_.finish();
    if (launcher_ != nullptr && !in_launcher()) {
      saves_.save_for_continue(*session_);
      game().render(player_.renderer);  // for --screenshot
    }
    if (session_->awaits_game()) {
      network()->throw_any_failure();
    } else if (!in_launcher() || run_->options.json || run_->options.screenshot) {
      write_results(*session_, player_.window.size(), &player_.renderer);
    }
    if (run_->trace) run_->trace->throw_any_failure();
    if (earlier_desync_) throw std::runtime_error(*earlier_desync_);
  }

  void pause_and_save() override {
    if (state_ != State::game || game().replay() != nullptr) return;
    saves_.finish();
    if (features().menu && !game().is_paused() && !game().game().finished())
      player_.shell.open(GameShell::Menu::pause);
    saves_.save_for_continue(*session_);
  }

  void launch(const Launch& launch) override {
    banner_.attempt("The game could not be started.", [&] { start(launch); });
  }

  void record_games(bool on) override { records_all_ = on; }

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

  const WindowFeatures& features() const { return run_->program.window; }
  bool shows_lobby() const {
    return features().lobby && (state_ == State::lobby || state_ == State::disconnected);
  }
  bool can_save() const { return !in_launcher() && !session_->awaits_game(); }

  // ---- One frame

  // Returns false when the program is to end.
  bool show_frame() {
    const Stopwatch watch;
    const tools::Trace::Span span(run_->trace.get(), "frame");
    const Input input = player_.poll();
    if (network() != nullptr) poll_network();
    state_ = session_state();
    if (state_ != State::game) lobby_.chat.set_typing(false);
    // What opens in this frame gets none of its keys, and what closes keeps them.
    const Input untouched = input.untouched();
    const bool has_menu = player_.shell.has_menu_open();
    const bool is_covered = has_menu || lobby_.chat.is_typing() || shows_lobby();
    Input for_game = is_covered ? untouched : input;
    if (game().inspector() != nullptr)
      for_game = game().inspector()->control(for_game, game().requests().speed > 0);
    game().frames_per_second = rate_.count(input.seconds);
    game().control(for_game);
    if (game().inspector() != nullptr && game().inspector()->wants_to_leave()) game().requests().leave = true;
    if (!is_covered) read_keys(input);
    dropped_ = input.dropped_files;
    run_ticks(input.seconds);

    DrawList& list = game().draw(for_game, clock_.between_ticks());
    if (can_save()) save_as_asked(has_menu ? untouched : input);
    draw_inspector(is_covered ? untouched : input, for_game, list);
    if (network() != nullptr)
      draw_network(game().frame(is_covered && !has_menu ? input : untouched), list.overlay);
    player_.shell.menus.show(game().frame(has_menu ? input : untouched), list.overlay,
                             {game().title(), can_save()});
    if (!game().requests().warning.empty()) banner_.warn(std::exchange(game().requests().warning, {}));
    if (features().messages) banner_.draw(input, list.overlay);
    game().render(player_.renderer);
    saves_.autosave(*session_, state_ == State::game && !game().is_paused() ? input.seconds : 0);

    player_.speaker.play(game().sounds(for_game));
    if (list.overlay.caret) player_.window.set_caret(*list.overlay.caret);
    player_.end_frame(input.seconds);
    present();
    game().frame_times.add(watch.milliseconds());
    return !input.quit && !os::StopSignals::received() && !clock_.reached_limit();
  }

  void poll_network() {
    std::unique_ptr<RunningGame> sent;
    banner_.attempt("The game could not be joined.", [&] { sent = network()->poll(); });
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

  void run_ticks(float frame_seconds) {
    clock_.run_ticks(*session_, frame_seconds);
    if (game().recording_failure() && !std::exchange(warned_of_recording_, true)) {
      banner_.attempt("The recording has stopped.",
                      [&] { std::rethrow_exception(game().recording_failure()); });
    }
  }

  void draw_inspector(const Input& input, const Input& for_game, DrawList& list) {
    tools::Inspector* inspector = game().inspector();
    if (inspector == nullptr || !inspector->has_time()) return;
    const Frame frame = game().frame(for_game, clock_.between_ticks());
    tools::draw_flow(frame, inspector->chosen(), list);
    Input unscaled = input;
    unscaled.interface_scale = 1;
    inspector->draw(unscaled, list.overlay, [&](Entity entity) { return game().locate(frame, entity); });
  }

  void draw_network(const Frame& frame, Overlay& overlay) {
    if (features().chat && state_ == State::game) lobby_.chat.show_over_game(frame, overlay);
    if (!features().lobby) return;
    if (state_ == State::lobby) show_lobby(frame, lobby_, overlay);
    if (state_ == State::game) show_awaited(frame, overlay);
    if (state_ == State::disconnected && show_disconnected(frame, lobby_, can_save(), overlay))
      wants_quick_save_ = true;
  }

  void present() {
    const tools::Trace::Span span(run_->trace.get(), "present");
    const tools::Inspector* inspector = game().inspector();
    player_.window.set_text_input(
        game().requests().text_input || (inspector != nullptr && inspector->is_open()) ||
        player_.shell.menus.wants_text() || lobby_.chat.is_typing() || shows_lobby());
    if (network() == nullptr) return player_.window.present();
    // A hidden window may be shown only once a second, and the other players cannot wait for that.
    call_with_background_work(
        [&] {
          player_.window.present();
          player_.renderer.wait_for_window();
        },
        [&] {
          poll_network();
          run_ticks(0);
        });
  }

  // ---- The engine's own keys

  void read_keys(const Input& input) {
    using namespace standard_actions;
    if (state_ != State::game) return;
    const bool loads = features().quick_save && is_meant(input, quick_load);
    if (features().menu && is_meant(input, menu)) player_.shell.open(GameShell::Menu::pause);
    if (network() == nullptr) return loads ? saves_.quick_load(*session_) : void();
    if (loads || (features().inspector && input.pressed(Key::f1)))
      banner_.say("A network game cannot be loaded, rewound or inspected.");
    if (features().chat && input.pressed(chat) && !game().requests().text_input) lobby_.chat.set_typing(true);
  }

  void save_as_asked(const Input& input) {
    const bool by_key = features().quick_save && is_meant(input, standard_actions::quick_save);
    if (std::exchange(wants_quick_save_, false) || by_key) saves_.quick_save(*session_);
    if (const auto name = std::exchange(player_.shell.wanted_save, std::nullopt))
      saves_.save_as(*session_, *name);
  }

  // ---- From one game to the next

  // Does what the view has asked for. A game that cannot start leaves the running one as it is.
  void follow_requests() {
    if (!dropped_.empty()) return open_dropped();
    const std::optional<std::uint64_t> past = std::exchange(game().requests().watch_from, std::nullopt);
    if (past && game().inspector() != nullptr) game().inspector()->time_control().watch_from(*past);
    std::optional<Launch> launch;
    banner_.attempt("The game could not be started.", [&] { launch = pending_.take(game().requests()); });
    if (pending_.is_waiting()) banner_.say("Looking up the address …");
    if (launch) {
      if (!launch->save) return banner_.attempt("The game could not be started.", [&] { start(*launch); });
      banner_.attempt(
          "That game cannot be opened. It is damaged, or from a newer version.", [&] { start(*launch); },
          Banner::Reason::technical);
    } else if (game().requests().leave) {
      if (launcher_ == nullptr || in_launcher()) return leave_for(nullptr);
      saves_.save_for_continue(*session_);
      banner_.attempt("The game could not be started.",
                      [&] { leave_for(std::make_unique<Session>(*run_, GameSetup{launcher_})); });
    }
  }

  // A map comes with its tilesets and images, so it is the first file that starts a game that counts.
  void open_dropped() {
    if (network() != nullptr) return banner_.say("A network game cannot be loaded, rewound or inspected.");
    banner_.attempt("That file cannot be opened.", [&] {
      std::unique_ptr<Session> session = session_for_files(*run_, dropped_);
      if (!in_launcher()) saves_.save_for_continue(*session_);
      leave_for(std::move(session));
    });
  }

  void start(const Launch& launch) {
    auto session = std::make_unique<Session>(*run_, setup_from(run_->program, launch), launch.save);
    if (launch.meeting) session->connect(*launch.meeting);
    leave_for(std::move(session));
    if (launch.save) banner_.say("Game loaded.");
    stores_replay_ = launch.record;
  }

  // Null ends the program.
  void leave_for(std::unique_ptr<Session> next) {
    if (next) add_view(*next);
    game().leave(Input::idle(player_.window.size(), 0));
    next_session_ = std::move(next);
    stores_replay_ = false;
    state_ = State::leaving;
    if (network() != nullptr) network()->start_leaving();
  }

  void enter_next_session() {
    if (network() != nullptr && network()->host() != nullptr && network()->failure())
      earlier_desync_ = network()->failure();
    end_recording();
    saves_.finish();
    session_ = std::move(next_session_);
    lobby_ = {};
    player_.shell.menus.close_all();
    player_.shell.wanted_save.reset();
    player_.shell.forget_saves();
    player_.end_frame(0);
    state_ = session_state();
    begin_game();
  }

  void add_view(const Session& session) const {
    session.game().add_view();
    if (features().inspector && &session.game().entry() != launcher_ && session.network() == nullptr)
      session.game().add_inspector();
  }

  void begin_game() {
    clock_ = GameClock(run_->options.ticks);
    warned_of_recording_ = false;
    if (in_launcher() || session_->awaits_game()) return;
    if (network() == nullptr && game().was_saved_paused() && !game().stays_paused_by_view() &&
        features().menu)
      player_.shell.open(GameShell::Menu::pause);
    session_->record_as_asked(has_recorded_);
    const bool wants_replay = stores_replay_ || (records_all_ && game().replay() == nullptr);
    if (run_->options.record || !wants_replay) return;
    banner_.attempt("This game cannot be recorded.", [&] {
      const std::string path =
          new_stored_path(run_->program.name, "replays", game().entry().name + ".replay").string();
      game().record_to(path);
      banner_.inform("A replay is being recorded.", "Recording to " + path);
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
  PlayerWindow player_;
  Banner& banner_ = player_.shell.banner;
  WindowSaves saves_{player_};
  LobbyState lobby_;
  GameClock clock_;
  FrameRate rate_;
  PendingLaunch pending_;
  std::chrono::steady_clock::time_point frame_start_;
  std::optional<std::string> earlier_desync_;  // of a game that this window has hosted
  bool stores_replay_ = false;                 // as `Launch::record` asks
  bool records_all_ = false;
  std::vector<std::string> dropped_;
  bool has_recorded_ = false;  // any earlier game of this run
  bool warned_of_recording_ = false;
  bool wants_quick_save_ = false;
};

}  // namespace

std::unique_ptr<Loop> window_loop(RunContext& run) { return std::make_unique<WindowSession>(run); }

}  // namespace muster::running
