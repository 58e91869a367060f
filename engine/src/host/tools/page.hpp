// What the pages of the inspector's panel share: a heading, rows, and a few lines of help below them.
#pragma once

#include "muster/ui/ui.hpp"

namespace muster::tools {

inline constexpr float row_height = 20;
inline constexpr TextStyle plain{14, theme::text};
inline constexpr TextStyle quiet{14, theme::faint};
inline constexpr TextStyle strong{14, theme::accent, Align::left, true};
inline constexpr Color backing = theme::panel.with_alpha(255);
inline constexpr UiLayout entry_layout{.width = Ui::fill, .gap = 6, .padding = Vec2{6, 0}, .radius = 4};

// A page declares a heading and then a list. It may run several times a frame: see Ui::Body.
struct Page {
  Ui& ui;
  std::string help = {};
  Color help_color = theme::faint;

  // Declares the heading's items, side by side.
  void heading(Ui::Body body) const { ui.row({.height = 24, .gap = 0}, body); }

  // A scrolling list that fills the rest of the page.
  Box list(ListState& state, std::size_t rows, FunctionRef<void(std::size_t)> show_row) const {
    return ui.list(state, {.rows = rows, .row_height = row_height, .height = Ui::fill}, show_row);
  }

  // A name on the left and a value on the right, in the rest of the current row.
  void entry(std::string_view name, const TextStyle& style, std::string_view value = {},
             Color value_color = theme::text) const {
    ui.row(entry_layout, [&] { labels(name, style, value, value_color); });
  }

  // The same, but it lights up under the mouse. Returns whether it was clicked.
  bool link(std::string_view name, const TextStyle& style, std::string_view value, Color value_color) const {
    return ui.selectable(entry_layout, [&] { labels(name, style, value, value_color); });
  }

  // The two labels of an entry, for a row that has more.
  void labels(std::string_view name, const TextStyle& style, std::string_view value,
              Color value_color) const {
    constexpr float widest_value = 190;
    const TextStyle value_style{style.size, value_color, Align::right};
    ui.label(name, style, Ui::fill);
    if (!value.empty()) ui.label(shortened(value, widest_value, value_style), value_style);
  }

  // Whether the mouse is over the latest entry or link.
  bool hovered() const { return ui.hovered(ui.last_item()); }

  // Draws a thin line along the top of `box`.
  void rule_above(Box box) const {
    ui.rectangle({box.low + Vec2{6, 0}, {box.high.x - 6, box.low.y + 1}}, theme::control);
  }
};

}  // namespace muster::tools
