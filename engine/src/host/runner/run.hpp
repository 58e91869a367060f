// A game that has been started, and what runs its frames on this platform.
#pragma once

#include "muster/core/function_ref.hpp"

#include "host/runner/loop/loop.hpp"
#include "simulation/os/os.hpp"

namespace muster::running {

// It owns all that its loop refers to, since on a web page it outlasts `main`.
struct Run {
  explicit Run(Program given) : program(std::move(given)) {}

  Program program;
  Options options;
  std::optional<os::StopSignals> stop_signals;
  std::unique_ptr<Executor> executor;
  std::optional<RunContext> context;
  std::unique_ptr<Loop> loop;
};

// Does the work, reports any error that ends it, and returns the program's exit status.
int exit_status_of(const std::string& program, FunctionRef<void()> work);

// Has the page run a frame whenever it draws, and returns at once.
void run_in_page(std::unique_ptr<Run> run);

}  // namespace muster::running
