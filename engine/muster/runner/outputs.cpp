#include "muster/runner/outputs.hpp"

#include "muster/runner/stored_saves.hpp"
#include "muster/runner/summary.hpp"

namespace muster::running {
namespace {

bool goes_to(std::FILE* stream, const std::optional<std::string>& path) {
  return path && writes_to(stream, *path);
}

// Text from the program in the midst of one of these would spoil it.
void refuse_shared_stream(const Output& output, bool json) {
  std::error_code unknown;
  if (!output.path || std::filesystem::is_character_file(*output.path, unknown)) return;
  if (goes_to(stderr, output.path))
    throw InputError(output.option, *output.path + " also takes standard error", "give it a file of its own");
  if (json && goes_to(stdout, output.path))
    throw InputError(output.option, "cannot share standard output with --json", "give it a file of its own");
}

}  // namespace

Output save_output(const Options& options) {
  return {"--save", options.save, options.save && is_save(*options.save)};
}

std::unique_ptr<tools::Trace> begin_outputs(const Program& program, const Options& options) {
  const Output save = save_output(options);
  const Output record{"--record", options.record};
  const Output trace{"--trace", options.trace};
  const Output screenshot{"--screenshot", options.screenshot};
  require_own_files({save, record, trace, screenshot, {"--dump", options.dump}});
  for (const Output& output : {save, record, trace, screenshot}) refuse_shared_stream(output, options.json);
  return options.trace ? std::make_unique<tools::Trace>(*options.trace, program.name) : nullptr;
}

bool takes_standard_output(const Options& options) {
  return std::ranges::any_of(
      std::array{options.save, options.record, options.trace, options.screenshot, options.dump},
      [](const auto& path) { return goes_to(stdout, path); });
}

std::optional<std::string> recording_path(const Program& program, const Options& options, const Play& play,
                                          bool follows) {
  if (!options.record) return std::nullopt;
  std::error_code unknown;
  const bool rejoins = options.joins() && play.game().ticks_run() > 0;
  if (!follows && !(rejoins && std::filesystem::is_regular_file(*options.record, unknown)))
    return options.record;
  const std::string path = numbered_path(*options.record);
  tell(program, "Recording to " + path);
  return path;
}

}  // namespace muster::running
