// The options that a Ui takes: its theme, where a panel lies, and how rows, columns and controls are sized.
#pragma once

#include <optional>

#include "muster/draw/overlay.hpp"

namespace muster {

/// The colours of the default Theme.
namespace theme {
inline constexpr Color panel = Color::hex(0x111a22).with_alpha(222);
inline constexpr Color control = Color::hex(0x27384a);
inline constexpr Color control_hovered = Color::hex(0x365069);
inline constexpr Color text = Color::hex(0xf2f0e6);
inline constexpr Color faint = Color::hex(0xa3b1bd);
inline constexpr Color accent = Color::hex(0xffd166);
inline constexpr Color warning = Color::hex(0xff8a7a);
}  // namespace theme

/// The colours of a control in one state.
struct ControlColors {
  Color fill = theme::control;
  Color text = theme::text;
  std::optional<Color> ring = {};  ///< A band around the control.
  std::optional<Color> edge = {};  ///< A thin line just inside it.
};

/// The look of everything that a Ui draws without being given a colour or a size.
struct Theme {
  Color panel = theme::panel;
  std::optional<Color> panel_edge = {};
  Color text = theme::text;
  Color faint = theme::faint;    // Captions, scroll bars and the labels of disabled controls.
  Color accent = theme::accent;  ///< The caret and the border of the text field being typed in.
  ControlColors control = {};
  ControlColors hovered = {.fill = theme::control_hovered};
  ControlColors chosen = {.ring = theme::accent};
  ControlColors focused = {theme::control_hovered, theme::accent, theme::accent};  ///< By a menu's keys.
  float text_size = 17;
  bool bold_controls = false;
  float control_height = 36;
  float control_radius = 7;
  float ring_width = 2;
  float panel_radius = 10;
  Vec2 panel_padding = {16, 12};
  float gap = 8;  ///< Between the items of a row or a column.
};

/// The point of the window, or of a box, that a panel is attached to.
enum class Anchor { top_left, top, top_right, left, centre, right, bottom_left, bottom, bottom_right };

/// Where a panel, or a row or column that is not inside another, lies.
struct UiPlacement {
  /// At an anchor of the window, `inset` in from its edges. On a centred axis, `inset` moves it right or
  /// down.
  UiPlacement(Anchor to, Vec2 inset = {}) : anchor(to), margin(inset) {}

  /// The same within `box`, but moved if need be to stay in the window. For a tooltip, make `box` a point.
  UiPlacement(Anchor to, Vec2 inset, Box box) : anchor(to), margin(inset), within(box) {}

  /// Exactly `box`.
  UiPlacement(Box box) : within(box), exact(true) {}

  Anchor anchor = Anchor::top_left;
  Vec2 margin;
  std::optional<Box> within;
  bool exact = false;
};

/// How a panel, a row or a column is sized and arranges its items.
//
/// Any width or height, here and on a control, is a number of units, 0 or Ui::fill. With 0 an item is as long
/// as its content along its parent, and stretches across it. Items with Ui::fill share the room that is left.
struct UiLayout {
  float width = 0;
  float height = 0;
  float max_width = 0;                   // Limits a width that comes from the content. Paragraphs then wrap.
  std::optional<float> gap = {};         // The theme's by default.
  std::optional<Vec2> padding = {};      // On each side. By default the theme's for a panel, and otherwise 0.
  Align align = Align::left;             // Of a row's items together, or a column's items that have a width.
  std::optional<Color> background = {};  ///< By default the theme's for a panel, and otherwise none.
  std::optional<float> radius = {};      // Of the background's corners. The theme's by default.
};

/// The options of a button, toggle, choice or stepper.
struct ButtonStyle {
  bool chosen = false;  ///< Marks it as switched on, or as the usual answer.
  bool enabled = true;
  float text_size = 0;  // 0 for the theme's.
  float width = 0;      // Width and height are as in UiLayout, and count only in a row or a column.
  float height = 0;
};

/// The options of a text field.
struct FieldStyle {
  Align align = Align::left;  ///< Left or right.
  bool secret = false;        // Shows a dot for each character.
  bool reads_keys = true;     // Make it false if you call LineEdit::type yourself.
  float text_size = 0;        // 0 for the theme's.
  float width = 0;
  float height = 0;
};

/// The size of a scrolling list.
struct ListLayout {
  std::size_t rows = 0;
  float row_height = 36;
  float gap = 0;               // Between rows.
  std::size_t most_rows = 12;  ///< How many show at once, if `height` is 0.
  float width = 0;             // A list is never sized by its rows' width, so give it or its parent one.
  float height = 0;
};

}  // namespace muster
