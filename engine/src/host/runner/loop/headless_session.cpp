// The loop without a window.
#include <fmt/format.h>

#include "host/runner/cli/console.hpp"
#include "host/runner/loop/loop.hpp"
#include "host/runner/report/results.hpp"
#include "simulation/os/os.hpp"

namespace muster::running {
namespace {

class HeadlessSession final : public Loop {
 public:
  explicit HeadlessSession(RunContext& run) : run_(&run), options_(&run.options), session_(run) {
    if (options_->render || options_->screenshot) {
      window_.emplace(WindowOptions{.size = options_->size, .visible = false});
      renderer_.emplace(*window_, options_->detail);
    }
    const bool has_game = !options_->joins();
    if (has_game && renderer_) game().add_view();
    begin_outputs(run);
    if (has_game) session_.record_as_asked(false);
    const bool endless = !has_game || game().replay() != nullptr;
    ticks_left_ = options_->ticks.value_or(endless ? UINT64_MAX : default_headless_ticks);
    if (options_->meeting) connect();
  }

  bool frame() override {
    idle_ = true;
    switch (state_) {
      case State::lobby: wait_for_players(); return true;
      case State::game: play(); return state_ == State::game || network() != nullptr;
      case State::leaving: break;
    }
    return network()->keep_leaving();
  }

  void wait() override {
    constexpr double seconds_between_polls = 0.005;
    if (idle_) network()->link().wait(seconds_between_polls);
  }

  void finish() override {
    // With no game to speak of, earlier files at the outputs' paths stay.
    if (abandoned_) std::rethrow_exception(abandoned_);
    if (network() != nullptr) print_news();
    if (options_->screenshot && !drawn_) draw();
    if (run_->trace) run_->trace->end();
    write_results(session_, options_->size, renderer_ ? &*renderer_ : nullptr);
    if (run_->trace) run_->trace->throw_any_failure();
    if (recording_failure_) std::rethrow_exception(recording_failure_);
    if (stop_requested()) throw stopped(fmt::format("at tick {}", game().game().ticks_run()));
  }

 private:
  enum class State {
    lobby,    // A host waits for its seats to fill, or a guest for the host's game.
    game,     // Ticks run.
    leaving,  // The others are being told.
  };

  static bool stop_requested() { return os::StopSignals::received().has_value(); }

  static std::runtime_error stopped(std::string_view when) {
    return std::runtime_error(fmt::format("stopped by {} {}", *os::StopSignals::received(), when));
  }

  RunningGame& game() const { return session_.game(); }
  Network* network() const { return session_.network(); }
  void notify(const std::string& words) const { print_notice(run_->program.name, words); }

  void connect() {
    session_.connect(*options_->meeting, options_->script);
    state_ = State::lobby;
    const net::Host* host = network()->host();
    if (host == nullptr) return;
    print_news();
    notify(host->is_full()
               ? "No seat is open, so the game starts at once."
               : fmt::format("Waiting for these players: {}.", fmt::join(host->open_seats(), ", ")));
  }

  void wait_for_players() {
    if (!poll_network()) return;
    net::Host* host = network()->host();
    if (host != nullptr ? host->is_full() && host->party().all_ready() : !session_.awaits_game()) {
      if (host != nullptr) host->start();
      state_ = State::game;
      idle_ = false;
    } else if (stop_requested()) {
      abandoned_ = std::make_exception_ptr(stopped("before the game had begun"));
      leave();
    } else {
      network()->throw_any_failure();
    }
  }

  void play() {
    const bool over = game().replay() != nullptr ? game().replay_is_over() : game().game().finished();
    if (over || ticks_left_ == 0 || stop_requested()) return leave();
    if (network() != nullptr) {
      if (!poll_network()) return;
      if (network()->party().phase == Party::Phase::over) return leave();
      if (!prepare_network_tick()) return;
    }
    idle_ = false;
    --ticks_left_;
    const Stopwatch watch;
    const tools::Trace::Span span(options_->render ? run_->trace.get() : nullptr, "frame");
    session_.tick(options_->render);
    if (!options_->render) return;
    draw();
    renderer_->finish();
    game().frame_times.add(watch.milliseconds());
    drawn_ = true;
  }

  void leave() {
    state_ = State::leaving;
    if (network() == nullptr) return;
    // Guests may still have ticks to run, and a desync to settle.
    constexpr double seconds_for_slow_guests = 15;
    stop_requested() ? network()->start_leaving() : network()->start_leaving(seconds_for_slow_guests);
  }

  // A host keeps to the clock if anyone in the game has asked for real time.
  bool prepare_network_tick() {
    const double now = network()->link().now();
    const bool paced = network()->host() != nullptr && network()->host()->in_real_time();
    if ((paced && now < next_tick_at_) || !session_.prepare_tick()) return false;
    constexpr double most_made_up = 0.25;
    next_tick_at_ =
        paced ? std::max(next_tick_at_, now - most_made_up) + 1.0 / game().game().world().tick_rate() : now;
    return true;
  }

  void draw() {
    game().draw(Input::idle(options_->size, 1 / static_cast<float>(game().game().world().tick_rate())), 1);
    game().render(*renderer_);
    if (!game().requests().warning.empty()) notify(std::exchange(game().requests().warning, {}));
  }

  // False if this guest cannot go on, and is now leaving.
  bool poll_network() {
    std::unique_ptr<RunningGame> sent;
    try {
      sent = network()->poll();
    } catch (const InputError&) {
      abandoned_ = std::current_exception();
      state_ = State::leaving;
      return false;
    }
    if (sent) {
      const std::unique_ptr<RunningGame> last = session_.replace_game(std::move(sent));
      if (last && options_->record) close_recording(*last);
      if (renderer_) game().add_view();
      session_.record_as_asked(last != nullptr);
    }
    print_news();
    return true;
  }

  // A failure is kept for the end, so that it does not take the guest out of its game.
  void close_recording(RunningGame& last) {
    try {
      last.finish_recording();
    } catch (const std::exception&) {
      recording_failure_ = std::current_exception();
    }
  }

  void print_news() const {
    for (const std::string& line : network()->take_news()) notify(line);
  }

  const RunContext* run_;
  const Options* options_;
  Session session_;
  std::optional<Window> window_;
  std::optional<Renderer> renderer_;
  State state_ = State::game;
  std::exception_ptr abandoned_;  // why the run ends without results
  std::exception_ptr recording_failure_;
  std::uint64_t ticks_left_ = 0;
  double next_tick_at_ = 0;
  bool idle_ = false;  // whether the last frame had to wait for the network
  bool drawn_ = false;
};

}  // namespace

std::unique_ptr<Loop> headless_loop(RunContext& run) { return std::make_unique<HeadlessSession>(run); }

}  // namespace muster::running
