#include <fmt/format.h>

#include "host/runner/loops.hpp"
#include "host/runner/network.hpp"
#include "host/runner/outputs.hpp"
#include "host/runner/summary.hpp"
#include "simulation/os/os.hpp"

namespace muster::running {
namespace {

void throw_any_signal(std::string_view when) {
  if (const auto name = os::StopSignals::received())
    throw std::runtime_error(fmt::format("stopped by {} {}", *name, when));
}

class HeadlessRun {
 public:
  HeadlessRun(const Program& program, const Options& options, Executor& executor)
      : program_(&program),
        options_(&options),
        play_(options.joins() ? nullptr : first_play(program, options, executor, options.seed.value_or(1))) {
    if (options.render || options.screenshot) {
      window_.emplace(WindowOptions{.size = options.size, .visible = false});
      renderer_.emplace(*window_, options.detail);
    }
    if (play_ && renderer_) play_->add_view();
    trace_ = begin_outputs(program, options);
    if (play_) prepare(options.record);
    if (options.joins()) {
      network_.emplace(program, *options.meeting,
                       Network::Kit{options.start, &executor, options.simd, options.script, options.ticks});
    } else if (options.meeting) {
      network_.emplace(program, *options.meeting, *play_);
    }
  }

  void run() {
    // No game has begun, so earlier files at the outputs' paths stay.
    if (network_ && !wait_for_start()) {
      network_->leave(seconds_to_part);
      return throw_any_signal("before the game had begun");
    }
    const bool endless = play_->replay() != nullptr || options_->joins();
    for (std::uint64_t left = options_->ticks.value_or(endless ? UINT64_MAX : default_headless_ticks);
         left > 0 && !is_over() && !os::StopSignals::received() && (!network_ || wait_for_tick()); --left)
      tick();
    if (network_) {
      // Guests may still have ticks to run, and a desync to settle.
      network_->leave(os::StopSignals::received() ? seconds_to_part : 15);
      tell_news();
    }
    if (options_->screenshot && !drawn_) draw();
    if (trace_) trace_->end();
    finish(*options_, *play_, options_->size, renderer_ ? &*renderer_ : nullptr,
           network_ ? &*network_ : nullptr);
    if (trace_) trace_->throw_any_failure();
    if (recording_failure_) std::rethrow_exception(recording_failure_);
    throw_any_signal(fmt::format("at tick {}", play_->game().ticks_run()));
  }

 private:
  static constexpr double seconds_between_polls = 0.005;
  static constexpr double seconds_to_part = 2;

  void prepare(const std::optional<std::string>& replay) {
    if (replay) play_->record_to(*replay, options_->check_every);
    play_->trace_to(trace_.get());
  }

  bool is_over() const {
    return play_->replay() != nullptr ? play_->replay_is_over() : play_->game().finished();
  }

  void tick() {
    const Stopwatch watch;
    const tools::Trace::Span span(options_->render ? trace_.get() : nullptr, "frame");
    play_->tick(options_->render);
    if (network_) network_->session().confirm_tick();
    if (!options_->render) return;
    draw();
    renderer_->finish();
    play_->frame_times().add(watch.milliseconds());
    drawn_ = true;
  }

  void draw() {
    play_->draw(Input::idle(options_->size, tick_seconds), 1);
    play_->render(*renderer_);
    if (!play_->requests().warning.empty()) tell(*program_, std::exchange(play_->requests().warning, {}));
  }

  /// Returns false if it is told to stop first.
  bool wait_for_start() {
    net::Host* host = network_->host();
    if (host != nullptr) {
      tell_news();
      tell(*program_, host->is_full() ? "No seat is open, so the game starts at once."
                                      : fmt::format("Waiting for these players: {}.",
                                                    fmt::join(host->open_seats(), ", ")));
    }
    for (poll(); host != nullptr ? !host->is_full() : !play_; poll()) {
      if (os::StopSignals::received()) return false;
      network_->throw_any_failure();
      network_->session().link().wait(seconds_between_polls);
    }
    if (host != nullptr) host->start();
    return true;
  }

  /// Prepares the next tick, or returns false if there will be none.
  bool wait_for_tick() {
    net::Session& session = network_->session();
    for (poll(); session.party().phase != Party::Phase::over && !os::StopSignals::received(); poll()) {
      const double now = session.link().now();
      const bool paced = network_->host() != nullptr && network_->host()->in_real_time();
      if ((!paced || now >= next_tick_at_) && session.prepare_tick()) {
        constexpr double most_made_up = 0.25;
        next_tick_at_ = paced ? std::max(next_tick_at_, now - most_made_up) + 1.0 / ticks_per_second : now;
        return true;
      }
      session.link().wait(seconds_between_polls);
    }
    return false;
  }

  void poll() {
    if (std::unique_ptr<Play> next = network_->poll()) {
      // First, since the session already holds the new game.
      const std::unique_ptr<Play> last = std::exchange(play_, std::move(next));
      if (last && options_->record) close_recording(*last);
      if (renderer_) play_->add_view();
      prepare(recording_path(*program_, *options_, *play_, last != nullptr));
    }
    tell_news();
  }

  /// A failure does not take the guest out of its game.
  void close_recording(Play& last) {
    try {
      last.finish_recording();
    } catch (const std::exception&) {
      recording_failure_ = std::current_exception();
    }
  }

  void tell_news() {
    for (const std::string& line : network_->take_news()) tell(*program_, line);
  }

  const Program* program_;
  const Options* options_;
  std::unique_ptr<Play> play_;  // null until a guest's host has sent a game
  std::unique_ptr<tools::Trace> trace_;
  std::optional<Window> window_;
  std::optional<Renderer> renderer_;
  std::optional<Network> network_;
  std::exception_ptr recording_failure_;
  double next_tick_at_ = 0;
  bool drawn_ = false;
};

}  // namespace

void run_headless(const Program& program, const Options& options, Executor& executor) {
  HeadlessRun(program, options, executor).run();
}

}  // namespace muster::running
