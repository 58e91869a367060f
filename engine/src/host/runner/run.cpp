// Where a program starts: from its arguments to a loop, and from any error to an exit status.
#include "host/runner/run.hpp"

#include "muster/core/platform.hpp"
#include "muster/core/text.hpp"
#include "muster/schedule/executors.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/subcommands/check_determinism.hpp"
#include "host/runner/subcommands/sweep.hpp"

namespace muster {
namespace running {
namespace {

void play(std::unique_ptr<Run> run) {
  run->stop_signals.emplace();
  run->executor = make_executor(run->options.threads);
  RunContext& context = run->context.emplace(RunContext{run->program, run->options, *run->executor});
  run->loop = run->options.headless ? headless_loop(context) : window_loop(context);
  if constexpr (is_in_browser) {
    if (!run->options.headless) return run_in_page(std::move(run));
  }
  while (run->loop->frame()) run->loop->wait();
  run->loop->finish();
}

void carry_out(std::unique_ptr<Run> run, std::span<const char* const> arguments) {
  const Program& program = run->program;
  const std::string first = arguments.size() > 1 ? lower_case(arguments[1]) : "";
  if (const auto tool = std::ranges::find(program.tools, first, &Tool::name); tool != program.tools.end()) {
    ToolOptions options(program.name, *tool, arguments.subspan(1));
    return print(tool->run(options));
  }
  const Options& options = run->options = parse_options(program, arguments);
  if (!options.help_or_version.empty()) return print(options.help_or_version);
  if (program.window.font) set_default_font(program.window.font());
  if (options.listing != nullptr) return print(options.listing->text(*configured_scene(options.setup)));
  if (options.print_config) return print(settings_text(*configured_scene(options.setup)));
  if (options.print_reference) return print(reference_text(*configured_scene(options.setup)));
  if (options.check_determinism) return run_determinism_check(options);
  play(std::move(run));
}

}  // namespace

int exit_status_of(const std::string& program, FunctionRef<void()> work) {
  const auto fail = [&](int status, const char* message) {
    std::fprintf(stderr, "%s: %s\n", program.c_str(), message);  // which needs no memory
    os::show_failure(program.c_str(), message);
    return status;
  };
  try {
    work();
    return 0;
  } catch (const InputError& error) {
    return fail(2, error.what());
  } catch (const std::bad_alloc&) {
    return fail(1, "there is not enough memory; try fewer entities or a smaller picture");
  } catch (const std::exception& error) {
    return fail(1, error.what());
  }
}

}  // namespace running

int run(const Program& program, int argument_count, const char* const* arguments) {
  return running::exit_status_of(program.name, [&] {
    os::hold_standard_streams();
    if (program.scenes.empty()) misuse({"a Program needs at least one scene"});
    const std::vector<std::string> texts = os::program_arguments(std::span(arguments, argument_count));
    std::vector<const char*> pointers(texts.size());
    std::ranges::transform(texts, pointers.begin(), [](const std::string& text) { return text.c_str(); });
    running::carry_out(std::make_unique<running::Run>(running::with_sweep_tool(program)), pointers);
  });
}

}  // namespace muster
