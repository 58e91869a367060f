#include "host/runner/screens/saves_screen.hpp"

#include "muster/core/text.hpp"

namespace muster::running {
namespace {

bool has_name(std::span<const StoredSave* const> saves, std::string_view name) {
  return std::ranges::count(saves, name, &StoredSave::name) > 0;
}

}  // namespace

bool SavesScreen::show(const Frame& frame, Overlay& overlay) {
  std::vector<const StoredSave*> saves;
  for (const StoredSave& save : frame.shell->saves()) {
    if (!saved_game_ || (save.slot == SaveSlot::named && save.game == saved_game_)) saves.push_back(&save);
  }
  for (int number = 1; saved_game_ && !name_; ++number) {
    if (std::string name = frame.translate("Game {}", std::to_string(number)); !has_name(saves, name))
      name_.emplace(std::move(name));
  }
  bool done = frame.input.pressed(MenuKey::back);
  Ui ui = dialog_ui(frame.input, overlay);
  show_dialog(ui, menu_, 700, [&] {
    ui.label(frame.translate(saved_game_ ? "Save the game" : "Saved games"), dialog_title);
    if (saved_game_ && show_name(frame, ui, saves)) done = true;
    if (saves.empty() && !saved_game_)
      ui.label(frame.translate("Nothing has been saved yet."), {17, theme::faint});
    ui.list(list_, {.rows = saves.size(), .row_height = 72, .gap = 6, .height = saves.empty() ? 0 : 384.F},
            [&](std::size_t row) { show_row(frame, ui, *saves[row]); });
    if (ui.button(frame.translate("Back"), {.height = 40})) done = true;
  });
  return !done;
}

bool SavesScreen::show_name(const Frame& frame, Ui& ui, std::span<const StoredSave* const> saves) {
  bool asked = false;
  // Enter must not replace a save whose name has only just been completed, unseen.
  const bool replaces = has_name(saves, trimmed(name_->text()));
  ui.row({}, [&] {
    asked = ui.text_field(*name_, {.width = Ui::fill}) ||
            (menu_.focus == 0 && ui.input().pressed(PadButton::south));
    asked =
        ui.button(frame.translate(replaces ? "Replace" : "Save"), {.chosen = true, .width = 150}) || asked;
  });
  const std::string name(trimmed(name_->text()));
  if (!asked || name.empty() || has_name(saves, name) != replaces) return false;
  frame.shell->save(name);
  return true;
}

void SavesScreen::show_row(const Frame& frame, Ui& ui, const StoredSave& save) {
  // Loading and deleting are confirmed on the other button, so that a double click cannot do them.
  const auto load = [&] { frame.requests.next = Launch{save.scene, {}, save.path.string()}; };
  if (to_load_ == save.path) {
    if (ui.button(frame.translate("Not now: the running game would be lost"), {.width = Ui::fill}))
      to_load_.clear();
    if (ui.button(frame.translate("Load"), {.text_size = 15, .width = 120})) load();
    return;
  }
  const bool asked = to_delete_ == save.path;
  if (asked && ui.button(frame.translate("Delete this game for good"), {.chosen = true, .width = Ui::fill})) {
    frame.shell->remove(save);
    to_delete_.clear();
  }
  if (!asked && show_save_card(ui, save, {.width = Ui::fill})) {
    if (saved_game_) {
      name_.emplace(save.name);
      menu_.focus = 1;
    } else if (over_game_) {
      to_load_ = save.path;
    } else {
      load();
    }
  }
  if (ui.button(frame.translate(asked ? "Keep" : "Delete"), {.text_size = 15, .width = 120}))
    to_delete_ = asked ? std::filesystem::path() : save.path;
}

}  // namespace muster::running
