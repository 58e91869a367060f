// What the runner needs of the process around it: its standard streams, and requests to stop.
#pragma once

#include <array>
#include <csignal>
#include <string_view>

namespace muster::running {

/// A standard stream that is closed would become the next file that is opened. This fills its place with one
/// that takes no output.
void hold_standard_streams();

/// While it exists, SIGINT, SIGTERM and SIGHUP only ask to stop, unless the program ignores them, and a
/// closed pipe is an error to report. A signal that comes two seconds after the first ends a program that is
/// stuck.
class StopSignals {
 public:
  StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();

  static bool any();

  /// Throws "stopped by SIGTERM " and `when`, if one has come.
  static void throw_any(std::string_view when);

 private:
  std::array<struct sigaction, 4> replaced_{};
};

}  // namespace muster::running
