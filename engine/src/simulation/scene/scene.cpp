#include "muster/scene/scene.hpp"

#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "simulation/config/layers.hpp"
#include "simulation/config/toml.hpp"

namespace muster {
namespace {

Value preset_settings(const Scene& scene, const std::string& name) {
  const std::vector<Preset> presets = scene.presets();
  if (presets.empty()) throw InputError("--preset", "this scene has no presets", "leave the option out");
  Choice names;
  for (const Preset& preset : presets) names.names.emplace_back(preset.name);
  std::size_t chosen = 0;
  names.read({Value{name, "--preset"}, ""}, chosen);
  return parse_toml(presets[chosen].settings, "preset " + names.names[chosen]);
}

void declare_all(Scene& scene, Form& form) {
  scene.declare_groups(form);
  scene.declare_settings(form);
}

Value settings_in_force(Scene& scene) {
  return Form::write([&](Form& form) { declare_all(scene, form); });
}

Value without_view(Value settings, const Scene& scene) {
  std::erase_if(*settings.as<Value::Table>(),
                [&](const Value::Entry& entry) { return entry.key == scene.view_table(); });
  return settings;
}

std::string field_row(const FieldReference& field) {
  const std::string fallback = field.fallback.empty() ? "" : fmt::format("`{}`", field.fallback);
  return fmt::format("| `{}` | {} | {} | {} |\n", field.key, fallback, field.expects, field.help);
}

}  // namespace

Value layered_settings(const Scene& scene, const SettingSources& sources) {
  Value settings = parse_toml(scene.default_settings(), "the scene's defaults");
  settings.origin = "settings";
  if (sources.stored)
    lay_over(settings, without_view(parse_toml(sources.stored->text, sources.stored->source), scene));
  if (sources.preset) lay_over(settings, preset_settings(scene, *sources.preset));
  if (const auto& file = sources.config_file)
    lay_over(settings, parse_toml(read_file(*file, max_toml_bytes), *file));
  for (const std::string& assignment : sources.assignments) apply_assignment(settings, assignment, "--set");
  return settings;
}

void read_settings(Scene& scene, const Value& settings) {
  Form::read({settings, ""}, [&](Form& form) { declare_all(scene, form); });
}

void configure(Scene& scene, const SettingSources& sources) {
  read_settings(scene, layered_settings(scene, sources));
}

void require_known_revision(const Scene& scene, std::size_t revision, std::string_view source) {
  const std::size_t current = scene.revisions().size();
  if (revision <= current) return;
  throw InputError(
      source, fmt::format("has revision {} of the rules, newer than this program's {}", revision, current),
      "open it with a newer release");
}

std::string settings_text(Scene& scene) { return to_toml(settings_in_force(scene)); }

std::string game_settings_text(Scene& scene) {
  return to_toml(without_view(settings_in_force(scene), scene));
}

bool sets_view(const Scene& scene, std::string_view assignment) {
  return same_word(trimmed(assignment.substr(0, assignment.find_first_of(".="))), scene.view_table());
}

std::vector<std::string> view_assignments(Scene& scene) {
  const Value settings = settings_in_force(scene);
  const Value* view = settings.find(scene.view_table());
  if (view == nullptr) return {};
  return {fmt::format("{}={}", scene.view_table(), to_text(*view))};
}

std::string reference_text(Scene& scene) {
  std::string text = "| setting | default | takes | meaning |\n| --- | --- | --- | --- |\n";
  for (const FieldReference& field : Form::reference([&](Form& form) { declare_all(scene, form); })) {
    text += field_row(field);
  }

  CommandTable table;
  scene.add_commands(table);
  text += "\n| command | field | default | takes | meaning |\n| --- | --- | --- | --- | --- |\n";
  for (const CommandReference& command : table.reference()) {
    text += fmt::format("| `{}` | | | | {} |\n", command.name, command.help);
    for (const FieldReference& field : command.fields) text += "| " + field_row(field);
  }

  for (const Preset& preset : scene.presets()) {
    text +=
        fmt::format("\nPreset `{}`: `{}`\n", preset.name, to_text(parse_toml(preset.settings, preset.name)));
  }
  return text;
}

}  // namespace muster
