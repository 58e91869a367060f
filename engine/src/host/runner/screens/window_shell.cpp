#include "host/runner/screens/window_shell.hpp"

#include <fmt/chrono.h>

#include "muster/config/form.hpp"
#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "host/runner/session/running_game.hpp"
#include "simulation/config/toml.hpp"

namespace muster::embedded {
std::string_view german_texts();
std::string_view russian_texts();
}  // namespace muster::embedded

namespace muster::running {
namespace {

std::optional<Picture> picture_in(const SaveLabel& label) {
  constexpr int largest_side = 512;
  const std::optional<PixelSize> size = size_in_image_header(label.picture);
  if (!size || std::max(size->width, size->height) > largest_side) return std::nullopt;
  try {
    return Picture(decode_image(label.picture, "a save's picture"));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

WindowShell::WindowShell(const Program& program, std::vector<std::string> system_languages)
    : banner(program.name, *this),
      menus(program),
      title(program.window.title.empty() ? program.name : program.window.title),
      program_(&program),
      system_languages_(std::move(system_languages)),
      file_(program.name) {
  choose_language();
  banner.attempt(
      "Your settings could not be read, so the usual ones are back.", [&] { file_.read(settings); },
      Banner::Reason::technical);
  stored_ = settings;
  choose_language();
}

void WindowShell::choose_language() {
  const std::vector<Translation>& offered = program_->languages;
  std::vector<std::string> wanted{settings.language};
  wanted.insert(wanted.end(), system_languages_.begin(), system_languages_.end());
  const auto code = std::ranges::find_first_of(wanted, offered, {}, {}, &Translation::code);
  const Translation chosen = offered.empty()        ? Translation{"en", {}}
                             : code == wanted.end() ? offered.front()
                                                    : *std::ranges::find(offered, *code, &Translation::code);
  if (std::exchange(language_, chosen.code) == chosen.code) return;
  translations_.clear();
  forget_saves();
  if (language_ == "de") add_translations(embedded::german_texts(), "the German texts");
  if (language_ == "ru") add_translations(embedded::russian_texts(), "the Russian texts");
  banner.attempt("This language is not complete.", [&] {
    add_translations(chosen.texts, "the program's texts");
    if (!chosen.file.empty()) add_translations(read_file(chosen.file, max_toml_bytes), chosen.file.string());
  });
}

void WindowShell::add_translations(std::string_view toml, std::string_view source) {
  const Value table = parse_toml(toml, source);
  for (const auto& [key, value] : *table.as<Value::Table>()) {
    if (value.as<std::string>() == nullptr) Place{value, key}.expected("text in quotes");
    translations_[lower_case(key)] = *value.as<std::string>();
  }
}

std::string_view WindowShell::translation_of(std::string_view text) const {
  const auto found = translations_.find(lower_case(text));
  return found != translations_.end() ? found->second : text;
}

std::span<const StoredSave> WindowShell::saves() {
  constexpr std::array slot_names{"Quick save", "Where you left", "Network game", "Autosave", ""};
  if (saves_) return *saves_;
  for (StoredSave& save : saves_.emplace(stored_saves(program_->name))) {
    const SaveLabel label = read_save_label(save.path.string());
    const auto entry = std::ranges::find(program_->scenes, save.scene, &SceneEntry::name);
    save.name = label.name.empty() ? slot_names.at(static_cast<std::size_t>(save.slot)) : label.name;
    if (save.slot != SaveSlot::named) save.name = translate(save.name);
    save.game = !label.game.empty()               ? label.game
                : entry != program_->scenes.end() ? title_of(*entry)
                                                  : save.scene;
    const auto written =
        std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(save.written));
    save.date =
        fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(written)));
    save.picture = picture_in(label);
  }
  return *saves_;
}

void WindowShell::remove(const StoredSave& save) {
  banner.attempt("That game could not be deleted.", [&] { std::filesystem::remove(save.path); });
  forget_saves();
}

std::vector<ListedGame> WindowShell::local_games() {
  asked_for_games_ = true;
  if (!std::exchange(tried_finder_, true))
    banner.attempt("The local network cannot be searched.",
                   [&] { finder_.emplace(program_->name + ' ' + program_->version); });
  return finder_ ? finder_->games(seconds_) : std::vector<ListedGame>();
}

void WindowShell::end_frame(float seconds) {
  seconds_ += static_cast<double>(seconds);
  banner.pass(seconds);
  if (!std::exchange(asked_for_games_, false)) {
    finder_.reset();
    tried_finder_ = false;
  }
  bound(settings);
  if (settings != stored_) {
    stored_ = settings;
    choose_language();
    banner.attempt("Your settings could not be stored.", [&] { file_.write(settings); });
  }
  if (std::exchange(saves_are_stale_, false)) saves_.reset();
}

}  // namespace muster::running
