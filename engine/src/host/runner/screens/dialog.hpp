// The look that the ready-made screens share.
#pragma once

#include "muster/ui/ui.hpp"
#include "muster/view/view.hpp"

namespace muster::running {

inline constexpr TextStyle dialog_title{32, theme::accent, Align::left, true};

// One that lies over everything, and always has room for the largest dialog.
inline Ui dialog_ui(const Input& input, Overlay& overlay) {
  overlay.set_order(std::numeric_limits<float>::max());
  return {input, overlay, {960, 720}, {840, 620}};
}

// Dims the game, and declares a panel in the middle of the window, which keys and a gamepad can work.
inline void show_dialog(Ui& ui, MenuState& menu, float width, Ui::Body body) {
  ui.rectangle(ui.window(), theme::panel.with_alpha(120));
  ui.menu(menu, [&] {
    ui.panel(Anchor::centre,
             {.width = width, .gap = 12, .padding = Vec2{28, 22}, .background = theme::panel.with_alpha(248)},
             body);
  });
}

}  // namespace muster::running
