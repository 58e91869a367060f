// The immediate-mode UI kit: panels, rows, columns, lists, controls and menus, declared anew in each frame.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "muster/core/function_ref.hpp"
#include "muster/draw/sprite_2d.hpp"
#include "muster/input/input.hpp"
#include "muster/ui/style.hpp"

namespace muster {

class Ui;

/// The box with this top left corner and size.
constexpr Box box_at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

/// The number with commas between the thousands.
std::string with_commas(std::uint64_t number);

/// The text with its first letter in upper case, if that is ASCII.
std::string capitalised(std::string_view text);

/// `line`, or as much of it as fits in `width` with an ellipsis.
std::string shortened(std::string_view line, float width, const TextStyle& style);

/// Breaks `words` into lines of at most `width`, where Unicode allows that and at each line feed. A word that
/// is wider is broken between its letters.
std::vector<std::string_view> wrap_text(std::string_view words, float width, const TextStyle& style);

/// Which control of a menu the keys act on. Keep it from frame to frame.
struct MenuState {
  std::size_t focus = 0;  ///< Counts the enabled controls in the order of their calls. A list counts as one.
};

/// Follows the left button from a press inside a box until it is let go. Keep it from frame to frame.
class Drag {
 public:
  /// While the drag lasts, where the mouse is: from 0 to 1 along each side of the box.
  std::optional<Vec2> follow(const Ui& ui, Box box);
  bool active() const { return active_; }

 private:
  bool active_ = false;
};

/// How far a list is scrolled, and which row is selected. Keep it from frame to frame.
class ListState {
 public:
  /// The row that a menu's keys act on.
  std::size_t selected() const { return selected_; }

  /// Selects a row, and scrolls it into view when the list is next drawn.
  void select(std::size_t row) {
    selected_ = row;
    reveal_ = true;
  }

  /// The top row in view.
  std::size_t first() const { return static_cast<std::size_t>(first_); }

 private:
  friend class Ui;

  double first_ = 0;
  std::size_t selected_ = 0;
  std::size_t column_ = 0;  // which control of the selected row has the focus
  bool reveal_ = false;
  Drag bar_;
};

/// The text of a text field. It starts selected, so the first character replaces it.
class LineEdit {
 public:
  explicit LineEdit(std::string text = {}, std::size_t most_bytes = 64)
      : text_(std::move(text)), most_bytes_(most_bytes) {}

  /// Takes Input::text, and returns whether Enter was in it.
  bool type(std::string_view keys);
  void select() { selected_ = true; }
  bool selected() const { return selected_; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t most_bytes_;
  bool selected_ = true;
};

/// Draws an interface into an overlay, and answers the mouse and the keys. Make one in each frame. It works
/// in units of its own, which scale with the window.
class Ui {
 public:
  /// Declares the items of a panel, row, column or menu. It runs several times a frame: first to be measured,
  /// when nothing is drawn and no control answers, and last for real. So change things only when a control
  /// answers, and declare counters inside it.
  using Body = FunctionRef<void()>;

  /// As a width or a height: an equal share of the room that the other items leave.
  static constexpr float fill = -1;

  /// The window is at least `design` units wide and high, with (0, 0) at its top left corner. A player who
  /// enlarges the interface makes that fewer, but never fewer than `least`.
  Ui(const Input& input, Overlay& overlay, PixelSize design = {1280, 720}, PixelSize least = {1, 1});

  /// A Ui whose units are those of a field that `fit` places in the window.
  static Ui in_field(const Input& input, Overlay& overlay, const Fit& fit);

  /// It may be changed between calls.
  Theme theme;

  // --- The window and the mouse ---

  Box window() const { return {fit_.to_field({}), fit_.to_field(input_->size.extent())}; }
  Vec2 size() const { return window().size(); }
  Vec2 mouse() const { return fit_.to_field(input_->mouse); }

  /// This frame's input. While a Body is measured, nothing in it is pressed.
  const Input& input() const { return measuring_ ? idle_ : *input_; }

  /// Pixels in a unit.
  float scale() const { return fit_.scale; }
  static float scale_for(PixelSize window, PixelSize design) {
    return min(window.extent().x / design.extent().x, window.extent().y / design.extent().y);
  }

  /// Whether the mouse is in `box`. Of two boxes that share an edge, it is in only one.
  bool hovered(Box box) const;
  bool clicked(Box box) const { return hovered(box) && input_->pressed(Button::left); }

  /// Whether the mouse is over a panel or a control declared so far.
  bool covers_mouse() const { return covers_mouse_; }

  // --- Layout. Each of these returns the box that it took. ---

  /// A column with a backing that keeps clicks from whatever lies under it.
  Box panel(const UiPlacement& where, const UiLayout& layout, Body body);

  /// Items side by side, or one under another, at a place of their own.
  Box row(const UiPlacement& where, const UiLayout& layout, Body body);
  Box column(const UiPlacement& where, const UiLayout& layout, Body body);

  /// The same as the next item of the current row or column.
  Box row(const UiLayout& layout, Body body);
  Box column(const UiLayout& layout, Body body);

  /// An item that you draw yourself. Its width and height are as in UiLayout.
  Box item(float width, float height);

  /// An empty item of this length. With `fill` it pushes what follows to the far end.
  Box space(float length = fill);

  /// A thin line across the current row or column.
  Box separator();

  /// A list that scrolls by the wheel, its bar, Page Up and Page Down, and in a menu by the arrows, Home and
  /// End. `show_row` declares the items of one row, side by side, and runs only for rows in view.
  Box list(ListState& state, const ListLayout& layout, FunctionRef<void(std::size_t row)> show_row);

  /// The box of the latest item, for a tooltip or to draw over it.
  Box last_item() const { return last_item_; }

  /// Whether a Body is running only to be measured. Skip costly work then, and drawing that bypasses the Ui.
  bool measuring() const { return measuring_; }

  // --- Items of the current row or column. They throw Misuse outside one. ---

  /// One line, shortened with an ellipsis if it does not fit.
  Box label(std::string_view line, const TextStyle& style, float width = 0);
  Box label(std::string_view line) { return label(line, {theme.text_size, theme.text}); }

  /// Text that wraps at the width of its column.
  Box paragraph(std::string_view words, const TextStyle& style);

  /// Returns whether it was pressed in this frame, by a click or by Enter in a menu.
  bool button(std::string_view caption, const ButtonStyle& style = {});

  /// A button that holds a column of items.
  bool card(const UiLayout& layout, const ButtonStyle& style, Body body);

  /// A button that holds a row of items, and has no backing until it is pointed at. It suits a list's rows.
  bool selectable(const UiLayout& layout, Body body);

  /// A button that flips `on`, and shows one of the two words after its caption. Returns whether it did.
  bool toggle(std::string_view caption, bool& on, const ButtonStyle& style = {},
              std::string_view on_word = "on", std::string_view off_word = "off");

  /// A row of equal buttons, of which number `chosen` is marked: tabs, or radio buttons. Returns whether one
  /// was picked.
  bool choice(std::size_t& chosen, const std::vector<std::string>& captions, const ButtonStyle& style = {});

  /// A value between two arrows, after a caption that may be empty. Returns -1 to step back, 1 on, or 0.
  int stepper(std::string_view caption, std::string_view value, const ButtonStyle& style = {});

  /// Returns whether Enter was typed in it. It needs Requests::text_input. Outside a menu it has the focus.
  bool text_field(LineEdit& line, const FieldStyle& style = {});

  // --- The keyboard ---

  /// Lets the keys work the controls that `body` declares. Up, Down and Tab move the focus, and Enter
  /// presses. Left and Right change a choice or a stepper, or move along a row. If there are text fields, Tab
  /// visits only those. If there are none, the focus also follows the mouse. A gamepad does as the arrows and
  /// Enter do.
  void menu(MenuState& state, Body body);

  // --- Panels and buttons at a box of your own ---

  /// A backing that keeps clicks from whatever lies under it.
  void panel(Box box, Color color);
  void panel(Box box) { panel(box, theme.panel); }

  bool button(Box box, std::string_view caption, const ButtonStyle& style = {});

  // --- Drawing ---

  /// A copy that draws everything moved by `offset`.
  Ui shifted(Vec2 offset) const;

  /// As Overlay::set_order: what is drawn under a higher key lies on top.
  void set_order(float key) const;

  void rectangle(Box box, Color color, float corner_radius = 0) const;

  /// A rectangle with a thin edge. `inside` should be opaque.
  void framed(Box box, Color inside, Color edge, float corner_radius) const;
  void line(Vec2 from, Vec2 to, float width, Color color) const;
  void circle(Vec2 centre, float radius, Color color) const;

  /// `radius` is that of the middle of the band.
  void ring(Vec2 centre, float radius, float width, Color color) const;
  void polygon(std::span<const Vec2> convex, Color color) const;
  void polygon(std::initializer_list<Vec2> convex, Color color) const { polygon(std::span(convex), color); }

  /// Draws a picture pixel for pixel, so make it for the `scale`.
  void picture(Vec2 centre, const Picture& picture, Color tint = Color::hex(0xffffff)) const;

  /// Stretches a picture, or the part `texels` of it, over `box`.
  void image(Box box, const Picture& picture, Color tint = Color::hex(0xffffff),
             std::optional<Box> texels = {}) const;

  /// One line. `at` is on its top, at the place that the style aligns.
  void text(Vec2 at, std::string_view line, TextStyle style = {}) const;

  /// The same, in smaller letters if it would be wider than `max_width`.
  void text(Vec2 at, std::string_view line, TextStyle style, float max_width) const;

  /// Draws text that is wrapped to `width`, and returns its height.
  float paragraph(Vec2 at, float width, std::string_view words, TextStyle style = {}) const;

  /// How many units wide `text` draws a line.
  float width_of(std::string_view line, TextStyle style) const;

 private:
  struct Flow;
  struct Menu;
  struct Control;
  struct Response;

  Flow& flow() const;
  Box place(Vec2 wanted, Vec2 content);
  Flow measure(Flow start, Body body);
  Box arrange(bool horizontal, const UiPlacement* where, const UiLayout& layout, Body body,
              FunctionRef<void(Box)> draw_behind);
  Box container(bool horizontal, const UiPlacement* where, const UiLayout& layout, Body body);

  void find_controls(Body body);
  Response respond(Box box, Control control, bool enabled = true);
  Box place_control(const ButtonStyle& style, float content_width);
  TextStyle caption_style(const ButtonStyle& style) const;
  TextStyle draw_control(Box box, const ButtonStyle& style, const Response& response) const;
  void draw_caption(Box box, std::string_view caption, const TextStyle& style) const;

  bool scroll(ListState& state, Box box, std::size_t rows, std::size_t room, bool focused);
  bool list_row(ListState& state, Box box, bool focused, Body body);

  const Input* input_;
  Input idle_;
  Overlay* overlay_;
  Fit fit_;
  Flow* flow_ = nullptr;  // the row or column being declared
  Menu* menu_ = nullptr;  // the menu being declared
  Box last_item_;
  bool measuring_ = false;
  bool covers_mouse_ = false;
};

}  // namespace muster
