// Panels, labels and buttons, declared anew in each frame.
#pragma once

#include "muster/draw/overlay.hpp"
#include "muster/input/input.hpp"

namespace muster {

namespace theme {
inline constexpr Color panel = Color::hex(0x111a22).with_alpha(222);
inline constexpr Color control = Color::hex(0x27384a);
inline constexpr Color control_hovered = Color::hex(0x365069);
inline constexpr Color text = Color::hex(0xf2f0e6);
inline constexpr Color faint = Color::hex(0xa3b1bd);
inline constexpr Color accent = Color::hex(0xffd166);
inline constexpr Color warning = Color::hex(0xff8a7a);
}  // namespace theme

/// With commas between the thousands.
std::string with_commas(std::uint64_t number);

/// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string_view text);

/// Works in units of its own, which scale with the window: it is always at least `design` of them wide and
/// high.
class Ui {
 public:
  Ui(const Input& input, Overlay& overlay, PixelSize design = {1280, 720});

  Vec2 size() const { return input_->size.extent() / scale_; }
  Vec2 mouse() const { return input_->mouse / scale_; }

  const Input& input() const { return *input_; }

  /// Pixels in a unit.
  float scale() const { return scale_; }
  static float scale_for(PixelSize window, PixelSize design) {
    return min(window.extent().x / design.extent().x, window.extent().y / design.extent().y);
  }

  /// A backing that keeps clicks from whatever lies under it.
  void panel(Box box, Color color = theme::panel);

  void rectangle(Box box, Color color, float corner_radius = 0);
  void text(Vec2 at, std::string_view line, TextStyle style = {});
  void line(Vec2 from, Vec2 to, float width, Color color);
  void circle(Vec2 centre, float radius, Color color);

  /// Draws it pixel for pixel, so make it for the `scale`.
  void picture(Vec2 centre, const Picture& picture, Color tint = Color::hex(0xffffff));
  void polygon(std::initializer_list<Vec2> convex, Color color);

  /// Breaks `words` at spaces into lines of at most `width`, and returns their height.
  float paragraph(Vec2 at, float width, std::string_view words, TextStyle style = {});

  struct Look {
    bool chosen = false;
    bool enabled = true;
    float text_size = 17;
  };

  /// Whether it was clicked in this frame.
  bool button(Box box, std::string_view label, Look look);
  bool button(Box box, std::string_view label) { return button(box, label, Look{}); }

  bool hovered(Box box) const { return box.contains(mouse()); }
  bool clicked(Box box) const { return hovered(box) && input_->pressed(Button::left); }

  /// Whether the mouse is over a panel or a button declared so far.
  bool covers_mouse() const { return covers_mouse_; }

 private:
  const Input* input_;
  Overlay* overlay_;
  float scale_;
  bool covers_mouse_ = false;
};

/// The lines that Ui::paragraph draws. A word that is wider than `width` gets a line of its own.
std::vector<std::string_view> wrap_text(std::string_view words, float width, const TextStyle& style);

/// The box with this top left corner and size.
constexpr Box box_at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

}  // namespace muster
