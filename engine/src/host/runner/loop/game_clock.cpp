#include "host/runner/loop/game_clock.hpp"

namespace muster::running {

// Past this, a frame drops the ticks that it still owes: a heavy game slows down, and keeps answering.
constexpr float most_ticking_ms = 50;

void GameClock::run_ticks(Session& session, float frame_seconds) {
  const Stopwatch ticking;
  RunningGame& running = session.game();
  std::uint64_t due = session.network() != nullptr
                          ? network_ticks_due(*session.network(), running.requests().speed,
                                              running.game().world().tick_rate())
                          : local_ticks_due(session, frame_seconds);
  for (due = std::min(due, ticks_left_); due > 0 && !running.replay_is_over(); --due, --ticks_left_) {
    // A game that was rewound stops on reaching the present, where the inspector pauses it.
    const bool last_of_past = running.game().ticks_run() + 1 == running.game().present();
    if (last_of_past || ticking.milliseconds() > most_ticking_ms) due = 1;
    if (!session.prepare_tick()) break;
    session.tick(due == 1);
  }
}

std::uint64_t GameClock::network_ticks_due(Network& network, float wished_speed, int tick_rate) {
  const float seconds = std::exchange(since_ticks_, {}).milliseconds() / 1000;
  const std::uint64_t due = step_.advance(seconds, network.speed(seconds, wished_speed), tick_rate);
  const std::uint64_t ready = network.lockstep().ticks_ready();
  if (due > ready) step_.rest();
  return std::min(due, ready);
}

// It also goes on with any seek of the inspector's.
std::uint64_t GameClock::local_ticks_due(Session& session, float seconds) {
  if (session.run().shell->has_menu_open()) return 0;
  const int tick_rate = session.game().game().world().tick_rate();
  tools::Inspector* inspector = session.game().inspector();
  if (inspector == nullptr || !inspector->has_time())
    return step_.advance(seconds, session.game().requests().speed, tick_rate);
  if (inspector->time_control().seeking()) {
    const tools::Trace::Span span(session.run().trace.get(), "seek");
    const Stopwatch seeking;
    inspector->time_control().seek([&] { return seeking.milliseconds() > most_ticking_ms; });
  }
  if (inspector->speed() > 0) return step_.advance(seconds, inspector->speed(), tick_rate);
  step_.rest();
  return inspector->time_control().steps_due();
}

}  // namespace muster::running
