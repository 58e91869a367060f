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
  constexpr float pitch = 60;
  const Box panel = Box::around(ui.size() / 2, {680, 570});
  const Vec2 corner = panel.low + Vec2{28, 20};
  ui.panel(panel, theme::panel.with_alpha(245));
  ui.text(corner, "Saved games", {32, theme::accent, Align::left, true});
  const RowList::Shown shown =
      rows_.show(ui, box_at(corner + Vec2{0, 56}, {624, 7 * pitch + 1}), saves_.size(), pitch);
  bool deleting = false;
  for (std::size_t row = shown.first; row < shown.end; ++row)
    deleting = show_row(frame, ui, shown.box(row), saves_[row]) || deleting;
  if (std::error_code failure; deleting) {
    remove(std::exchange(to_delete_, {}), failure);
    if (failure) frame.requests.warning = "Not deleted. " + failure.message();
    saves_ = stored_saves("muster");
  }
  return !ui.button(box_at(corner + Vec2{0, 490}, {624, 40}), "Back") && !frame.input.pressed(Key::escape);
}

bool SaveList::show_row(const Frame& frame, Ui& ui, Box box, const StoredSave& save) {
  constexpr std::array kinds{"Quick save, ", "Left ", "Network game, saved "};
  box.high.y -= 6;
  const Box game{box.low, box.high - Vec2{126, 0}};
  const bool asked = to_delete_ == save.path;
  if (ui.button({{game.high.x + 6, box.low.y}, box.high}, asked ? "Keep" : "Delete", {.text_size = 15}))
    to_delete_ = asked ? std::filesystem::path() : save.path;
  // Not on the same button, where a double click would do it.
  if (asked) return ui.button(game, "Delete this game for good", {.chosen = true});
  if (ui.button(game, "")) frame.requests.next = Launch{save.scene, {}, save.path};
  ui.text(box.low + Vec2{16, 6}, shortened(title_of_(save.scene), game.size().x - 32, {21}),
          {21, theme::text});
  ui.text(box.low + Vec2{16, 32}, kinds.at(static_cast<std::size_t>(save.slot)) + age_text(save.written),
          {15, theme::faint});
  return false;
}

}  // namespace app
