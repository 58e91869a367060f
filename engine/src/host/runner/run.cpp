// Where a program starts: from its arguments to a loop, and from any error to an exit status.
#include "muster/core/text.hpp"
#include "muster/runner/program.hpp"
#include "muster/schedule/executors.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/loop/loop.hpp"
#include "host/runner/subcommands/check_determinism.hpp"
#include "host/runner/subcommands/sweep.hpp"
#include "simulation/os/os.hpp"

namespace muster {
namespace running {
namespace {

void run_loop(const Program& program, const Options& options) {
  const os::StopSignals stop_signals;
  const std::unique_ptr<Executor> executor = make_executor(options.threads);
  RunContext run{program, options, *executor};
  const std::unique_ptr<Loop> loop = options.headless ? headless_loop(run) : window_loop(run);
  while (loop->frame()) loop->wait();
  loop->finish();
}

void carry_out(const Program& program, std::span<const char* const> arguments) {
  const std::string first = arguments.size() > 1 ? lower_case(arguments[1]) : "";
  if (const auto tool = std::ranges::find(program.tools, first, &Tool::name); tool != program.tools.end()) {
    ToolOptions options(program.name, *tool, arguments.subspan(1));
    return print(tool->run(options));
  }
  const Options options = parse_options(program, arguments);
  if (!options.help_or_version.empty()) return print(options.help_or_version);
  if (program.window.font) set_default_font(program.window.font());
  if (options.listing != nullptr) return print(options.listing->text(*configured_scene(options.setup)));
  if (options.print_config) return print(settings_text(*configured_scene(options.setup)));
  if (options.print_reference) return print(reference_text(*configured_scene(options.setup)));
  if (options.check_determinism) return run_determinism_check(options);
  run_loop(program, options);
}

}  // namespace
}  // namespace running

int run(const Program& program, int argument_count, const char* const* arguments) {
  const auto fail = [&](int status, const char* message) {
    std::fprintf(stderr, "%s: %s\n", program.name.c_str(), message);  // which needs no memory
    return status;
  };
  try {
    os::hold_standard_streams();
    if (program.scenes.empty()) misuse({"a Program needs at least one scene"});
    running::carry_out(running::with_sweep_tool(program), std::span(arguments, argument_count));
    return 0;
  } catch (const InputError& error) {
    return fail(2, error.what());
  } catch (const std::bad_alloc&) {
    return fail(1, "there is not enough memory; try fewer entities or a smaller picture");
  } catch (const std::exception& error) {
    return fail(1, error.what());
  }
}

}  // namespace muster
