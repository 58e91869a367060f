#include "muster/runner/program.hpp"

#include "muster/core/text.hpp"
#include "muster/schedule/executors.hpp"

#include "host/runner/loops.hpp"
#include "host/runner/summary.hpp"
#include "simulation/os/os.hpp"

namespace muster {
namespace {

void carry_out(const Program& program, const running::Options& options) {
  using namespace running;
  if (!options.answer.empty()) return print(options.answer);
  if (options.listing != nullptr) return print(options.listing->text(*configured_scene(options.start)));
  if (options.print_config || options.print_reference) {
    const std::unique_ptr<Scene> scene = configured_scene(options.start);
    return print(options.print_config ? settings_text(*scene) : reference_text(*scene));
  }
  if (options.check_determinism) return run_determinism_check(options);
  const os::StopSignals stop_signals;
  const std::unique_ptr<Executor> executor = make_executor(options.threads);
  if (options.headless) return run_headless(program, options, *executor);
  run_in_window(program, options, *executor);
}

}  // namespace

int run(const Program& program, int argument_count, const char* const* arguments) {
  const auto fail = [&](int status, const char* message) {
    std::fprintf(stderr, "%s: %s\n", program.name.c_str(), message);
    return status;
  };
  try {
    os::hold_standard_streams();
    if (program.scenes.empty()) misuse({"a Program needs at least one scene"});
    const std::string first = argument_count > 1 ? lower_case(arguments[1]) : "";
    const auto tool = std::ranges::find(program.tools, first, &Tool::name);
    if (tool != program.tools.end()) {
      ToolOptions options(program.name, *tool, std::span(arguments, argument_count).subspan(1));
      running::print(tool->run(options));
    } else {
      carry_out(program, running::parse_options(program, argument_count, arguments));
    }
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
