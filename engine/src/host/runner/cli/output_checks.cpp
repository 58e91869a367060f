#include "host/runner/cli/output_checks.hpp"

#include "muster/core/files.hpp"

#include "simulation/config/toml.hpp"

namespace muster::running {
namespace {

// A guest reads its script later and its settings never, and a loaded game reads its map only to reload it.
void note_unread_inputs(const Options& options) {
  const SettingSources& sources = options.setup.settings;
  for (const std::optional<std::string>& path : {options.script, sources.config_file}) {
    if (path) note_input(*path);
  }
  if (!sources.stored) return;
  const Value stored = parse_toml(sources.stored->text, sources.stored->source);
  for (const FileOption& option : options.setup.entry->file_options) {
    const Value* path = stored.find_dotted(option.key);
    if (path != nullptr && path->as<std::string>() != nullptr) note_input(*path->as<std::string>());
  }
}

}  // namespace

bool goes_to(std::FILE* stream, const std::optional<std::string>& path) {
  return path && writes_to(stream, *path);
}

void refuse_shared_stream(const Output& output, bool json) {
  std::error_code unknown;
  if (!output.path || std::filesystem::is_character_file(*output.path, unknown)) return;
  if (goes_to(stderr, output.path))
    throw InputError(output.option, *output.path + " also takes standard error", "give it a file of its own");
  if (json && goes_to(stdout, output.path))
    throw InputError(output.option, "cannot share standard output with --json", "give it a file of its own");
}

Output save_output(const Options& options) {
  return {"--save", options.save, options.save && is_save(*options.save)};
}

void check_outputs(const Options& options) {
  note_unread_inputs(options);
  const Output save = save_output(options);
  const Output record{"--record", options.record};
  const Output trace{"--trace", options.trace};
  const Output screenshot{"--screenshot", options.screenshot};
  require_own_files({save, record, trace, screenshot, {"--dump", options.dump}});
  for (const Output& output : {save, record, trace, screenshot}) refuse_shared_stream(output, options.json);
}

bool takes_standard_output(const Options& options) {
  return std::ranges::any_of(
      std::array{options.save, options.record, options.trace, options.screenshot, options.dump},
      [](const auto& path) { return goes_to(stdout, path); });
}

}  // namespace muster::running
