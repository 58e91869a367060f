#include "wordfire/view/style.hpp"

namespace wordfire {
namespace {

Picture glow_picture() {
  constexpr int side = 256;
  constexpr float radius = side / 2.0F;
  Image image{{side, side}, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 offset{static_cast<float>(x) + 0.5F - radius, static_cast<float>(y) + 0.5F - radius};
      const float nearness = max(1 - length(offset) / radius, 0);
      image.pixels.push_back(faded(Color::hex(0xffffff), nearness * nearness));
    }
  }
  return Picture(std::move(image));
}

}  // namespace

Ui field_ui(const Input& input, Overlay& overlay) {
  constexpr ControlColors resting{.fill = ink::panel, .text = ink::text, .edge = ink::control};
  Ui ui = Ui::in_field(input, overlay, fit_field(input.size));
  ui.theme = {.panel = ink::panel,
              .panel_edge = ink::control,
              .text = ink::text,
              .faint = ink::faint,
              .control = resting,
              .hovered = resting,
              .focused = {ink::control, ink::gold, faded(ink::gold, 0.25F), ink::gold},
              .text_size = 22,
              .bold_controls = true,
              .control_height = 42,
              .control_radius = 8,
              .ring_width = 3,
              .panel_radius = 8};
  return ui;
}

void draw_glow(const Ui& ui, Vec2 centre, float radius, Color color) {
  static const Picture glow = glow_picture();
  ui.image(Box{centre, centre}.grown(radius), glow, color);
}

}  // namespace wordfire
