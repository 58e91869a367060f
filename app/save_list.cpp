#include "app/save_list.hpp"

namespace app {
namespace {

using namespace muster;

std::string age_text(std::filesystem::file_time_type written) {
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(
                           std::filesystem::file_time_type::clock::now() - written)
                           .count();
  for (const auto& [unit, length] : {std::pair{" day", 24 * 60}, {" hour", 60}, {" minute", 1}}) {
    if (minutes >= length)
      return std::to_string(minutes / length) + unit + (minutes < 2L * length ? " ago" : "s ago");
  }
  return "just now";
}

}  // namespace

bool SaveList::show(const Frame& frame, Ui& ui) {
  const UiLayout panel{.width = 680,
                       .height = 570,
                       .gap = 22,
                       .padding = Vec2{28, 20},
                       .background = theme::panel.with_alpha(245)};
  bool back = frame.input.pressed(Key::escape);
  bool deleting = false;
  const auto page = [&] {
    ui.label("Saved games", {32, theme::accent, Align::left, true});
    ui.list(list_, {.rows = saves_.size(), .row_height = 54, .gap = 6, .height = Ui::fill},
            [&](std::size_t row) { deleting = show_row(frame, ui, saves_[row]) || deleting; });
    if (ui.button("Back", {.height = 40})) back = true;
  };
  ui.menu(menu_, [&] { ui.panel(Anchor::centre, panel, page); });
  if (std::error_code failure; deleting) {
    remove(std::exchange(to_delete_, {}), failure);
    if (failure) frame.requests.warning = "Not deleted. " + failure.message();
    saves_ = stored_saves("muster");
  }
  if (back) menu_ = {};
  return !back;
}

bool SaveList::show_row(const Frame& frame, Ui& ui, const StoredSave& save) {
  constexpr std::array kinds{"Quick save, ", "Left ", "Network game, saved "};
  const auto lines = [&] {
    ui.label(title_of_(save.scene), {21, theme::text});
    ui.label(kinds.at(static_cast<std::size_t>(save.slot)) + age_text(save.written), {15, theme::faint});
  };
  // Deleting is confirmed on the other button, so that a double click cannot do it.
  const bool asked = to_delete_ == save.path;
  const bool confirmed = asked && ui.button("Delete this game for good", {.chosen = true, .width = Ui::fill});
  if (!asked && ui.card({.width = Ui::fill, .gap = 5, .padding = Vec2{16, 0}}, {}, lines))
    frame.requests.next = Launch{save.scene, {}, save.path};
  if (ui.button(asked ? "Keep" : "Delete", {.text_size = 15, .width = 120}))
    to_delete_ = asked ? std::filesystem::path() : save.path;
  return confirmed;
}

}  // namespace app
