#include "host/runner/screens/menus.hpp"

namespace muster::running {

using Menu = GameShell::Menu;

void Menus::open(Menu menu) {
  if (std::ranges::count(open_, menu) > 0) return;
  if (open_.empty()) pause_ = quit_ = {};
  open_.push_back(menu);
  settings_.reset();
  saves_.reset();
}

void Menus::show(const Frame& frame, Overlay& overlay, const MenuContext& context) {
  if (is_open() && !show_top(frame, overlay, context)) open_.pop_back();
}

bool Menus::show_top(const Frame& frame, Overlay& overlay, const MenuContext& context) {
  const Menu top = open_.back();
  if (top == Menu::pause) return show_pause(frame, overlay, context);
  if (top == Menu::quit) return show_quit(frame, overlay);
  if (top == Menu::settings)
    return (settings_ ? *settings_ : settings_.emplace(*program_, context.game)).show(frame, overlay);
  if (!saves_)
    saves_.emplace(top == Menu::save ? std::optional(context.game) : std::nullopt,
                   context.can_save && frame.requests.worth_keeping);
  return saves_->show(frame, overlay);
}

bool Menus::show_pause(const Frame& frame, Overlay& overlay, const MenuContext& context) {
  const Input& input = frame.input;
  bool resume = input.pressed(MenuKey::back) || input.pressed(MenuKey::pause) ||
                (input.pressed(standard_actions::menu) && !input.pressed(MenuKey::accept));
  Ui ui = dialog_ui(input, overlay);
  const auto button = [&](std::string_view caption, bool enabled = true) {
    return ui.button(frame.translate(caption), {.enabled = enabled, .height = 42});
  };
  show_dialog(ui, pause_, 380, [&] {
    ui.label(frame.translate(frame.party == nullptr ? "Paused" : "Menu"), dialog_title);
    if (frame.party != nullptr)
      ui.paragraph(
          frame.translate(frame.party->hosting ? "The game goes on. If you leave, it ends for everyone."
                                               : "The game goes on, also if you leave."),
          {15, theme::faint});
    if (button("Resume")) resume = true;
    if (button("Save the game", context.can_save)) open(Menu::save);
    if (button("Saved games", frame.party == nullptr)) open(Menu::load);
    if (button("Settings")) open(Menu::settings);
    if (button("Leave")) frame.requests.leave = true;
  });
  return !resume;
}

bool Menus::show_quit(const Frame& frame, Overlay& overlay) {
  bool stay = frame.input.pressed(MenuKey::back);
  Ui ui = dialog_ui(frame.input, overlay);
  show_dialog(ui, quit_, 420, [&] {
    ui.label(frame.translate("Quit?"), dialog_title);
    ui.row({.gap = 12}, [&] {
      if (ui.button(frame.translate("Quit"), {.width = Ui::fill, .height = 42})) frame.requests.leave = true;
      if (ui.button(frame.translate("Stay"), {.width = Ui::fill, .height = 42})) stay = true;
    });
  });
  return !stay;
}

}  // namespace muster::running
