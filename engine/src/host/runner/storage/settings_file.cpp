#include "host/runner/storage/settings_file.hpp"

#include "muster/config/form.hpp"
#include "muster/core/files.hpp"

#include "simulation/config/toml.hpp"
#include "simulation/core/numbered_path.hpp"

namespace muster::running {
namespace {

constexpr Number scale_range{0.5, 1.5};
constexpr Whole frame_cap_range{10, 250};
constexpr Whole autosave_range{0, 86'400};
constexpr std::size_t longest_language_code = 32;

struct StoredBinding {
  std::string action;
  InputBinding binding;
};

void describe(Form& form, StoredBinding& stored) {
  const auto one_of = [](std::span<const std::string_view> names) {
    return Maybe{Choice{{names.begin(), names.end()}}};
  };
  form.required("action", stored.action, Text{256}, "");
  form.field("key", stored.binding.key, one_of(key_names()), "");
  form.field("pad", stored.binding.pad, one_of(pad_button_names()), "");
  form.field("mouse", stored.binding.mouse, one_of(button_names()), "");
}

struct StoredChoice {
  std::string key;
  std::string value;
};

void describe(Form& form, StoredChoice& stored) {
  form.required("key", stored.key, Text{GameShell::longest_choice}, "");
  form.required("value", stored.value, Text{GameShell::longest_choice}, "");
}

void declare_player_settings(Form& form, PlayerSettings& settings) {
  std::optional<std::string> language;
  if (!settings.language.empty()) language = settings.language;
  std::vector<StoredBinding> bindings;
  for (const auto& [action, binding] : settings.bindings) bindings.push_back({action, binding});
  std::vector<StoredChoice> choices;
  choices.reserve(settings.choices.size());
  for (const auto& [key, value] : settings.choices) choices.push_back({key, value});
  int version = 1;
  form.field("version", version, Whole{1, 1}, "");
  form.field("full_screen", settings.full_screen, Flag{}, "");
  form.field("interface_scale", settings.interface_scale, scale_range, "");
  form.field("vsync", settings.vsync, Flag{}, "");
  form.field("frame_cap", settings.frame_cap, frame_cap_range, "");
  form.field("detail", settings.detail, Choice{{"auto", "low", "medium", "full"}}, "");
  form.field("music_volume", settings.music_volume, Number{0, 1}, "");
  form.field("effects_volume", settings.effects_volume, Number{0, 1}, "");
  form.field("language", language, Maybe{Text{longest_language_code}}, "");
  form.field("autosave_seconds", settings.autosave_seconds, autosave_range, "");
  form.field("bindings", bindings, ListOf{Described<StoredBinding>{}, 0, 4096}, "");
  form.field("choices", choices, ListOf{Described<StoredChoice>{}, 0, max_toml_bytes}, "");
  for (const StoredChoice& stored : choices) settings.choices[stored.key] = stored.value;
  settings.language = language.value_or("");
  for (const StoredBinding& stored : bindings) settings.bindings[stored.action] = stored.binding;
}

}  // namespace

SettingsFile::SettingsFile(std::string_view program) : path_(user_data_folder(program)) {
  if (path_) *path_ /= "preferences.toml";
}

void SettingsFile::read(PlayerSettings& settings) {
  std::error_code failed;
  if (!path_ || !exists(*path_, failed)) return;
  try {
    PlayerSettings stored;
    Form::read({parse_toml(read_file(*path_, max_toml_bytes), path_->string()), ""},
               [&](Form& form) { declare_player_settings(form, stored); });
    settings = std::move(stored);
  } catch (const InputError& error) {
    std::filesystem::path aside = path_->string() + ".damaged";
    if (exists(aside, failed)) aside = numbered_path(aside, /*before_extension=*/false);
    rename(*path_, aside, failed);
    if (failed) path_.reset();
    throw std::runtime_error(error.what() + (failed ? "" : ". It is now " + aside.string()));
  }
}

void SettingsFile::write(PlayerSettings settings) const {
  if (!path_) return;
  create_directories(path_->parent_path());
  write_file(*path_, to_toml(Form::write([&](Form& form) { declare_player_settings(form, settings); })));
}

void bound(PlayerSettings& settings) {
  settings.interface_scale = clamp(settings.interface_scale, static_cast<float>(scale_range.low),
                                   static_cast<float>(scale_range.high));
  settings.frame_cap = std::clamp<int>(settings.frame_cap, frame_cap_range.low, frame_cap_range.high);
  settings.autosave_seconds =
      std::clamp<int>(settings.autosave_seconds, autosave_range.low, autosave_range.high);
  settings.music_volume = clamp(settings.music_volume, 0, 1);
  settings.effects_volume = clamp(settings.effects_volume, 0, 1);
  if (settings.language.size() > longest_language_code) settings.language.clear();
}

}  // namespace muster::running
