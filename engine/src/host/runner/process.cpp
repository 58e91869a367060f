#include "host/runner/process.hpp"

#include <atomic>
#include <chrono>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace muster::running {
namespace {

constexpr std::array handled_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

// NOLINTBEGIN(*-avoid-non-const-global-variables): a handler can reach nothing else
std::atomic<int> first_signal = 0;
std::atomic<std::chrono::steady_clock::time_point> first_signal_time;
// NOLINTEND(*-avoid-non-const-global-variables)

// One request often comes twice at once: to the process, and to its group.
void note_signal(int number) {
  const auto now = std::chrono::steady_clock::now();
  if (first_signal == 0) {
    first_signal_time = now;
    first_signal = number;
  } else if (now - first_signal_time.load() > std::chrono::seconds(2)) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace

void hold_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/", O_RDONLY);  // which takes the lowest free number
  }
}

StopSignals::StopSignals() {
  first_signal = 0;
  for (std::size_t index = 0; index < handled_signals.size(); ++index) {
    struct sigaction action {};
    action.sa_handler = handled_signals[index] == SIGPIPE ? SIG_IGN : note_signal;
    action.sa_flags = SA_RESTART;
    sigaction(handled_signals[index], nullptr, &replaced_[index]);
    if (replaced_[index].sa_handler == SIG_DFL) sigaction(handled_signals[index], &action, nullptr);
  }
}

StopSignals::~StopSignals() {
  for (std::size_t index = 0; index < handled_signals.size(); ++index)
    sigaction(handled_signals[index], &replaced_[index], nullptr);
}

bool StopSignals::any() { return first_signal != 0; }

void StopSignals::throw_any(std::string_view when) {
  if (!any()) return;
  const std::string_view hang_up_or_end = first_signal == SIGHUP ? "SIGHUP" : "SIGTERM";
  throw std::runtime_error(
      fmt::format("stopped by {} {}", first_signal == SIGINT ? "SIGINT" : hang_up_or_end, when));
}

}  // namespace muster::running
