// Drawing in the field's 800 by 600 units, scaled to fit the window and centred in it.
#pragma once

#include "muster/draw/camera_2d.hpp"
#include "muster/draw/overlay.hpp"

#include "wordfire/sim/components.hpp"

namespace wordfire {

namespace ink {
inline constexpr Color night = Color::hex(0x070a18);
inline constexpr Color panel = Color::hex(0x111833);
inline constexpr Color control = Color::hex(0x1d2850);
inline constexpr Color text = Color::hex(0xf4f6ff);
inline constexpr Color faint = Color::hex(0x9aa7cf);
inline constexpr Color gold = Color::hex(0xffc94d);
inline constexpr Color player = Color::hex(0x5ee6ff);
inline constexpr Color danger = Color::hex(0xff5d73);
}  // namespace ink

/// Overlay keys, from the back to the front. Hulls add their height on the field to theirs.
namespace depth {
inline constexpr float sky = -100'000;
inline constexpr float hulls = 0;
inline constexpr float shots = 100'000;
inline constexpr float effects = 100'001;
inline constexpr float hud = 100'002;
inline constexpr float labels = 100'003;
inline constexpr float menus = 100'004;
}  // namespace depth

/// With its opacity multiplied by `part`.
constexpr Color faded(Color color, float part) { return lerp(color.with_alpha(0), color, part); }

inline Vec2 heading(float radians) { return {std::cos(radians), std::sin(radians)}; }

/// A soft round light, for Canvas::glow.
Picture glow_picture();

/// Where the field lies in a window.
inline Fit fit_field(PixelSize window) { return Fit::of({{}, field_size}, window); }

class Canvas {
 public:
  Canvas(Overlay& overlay, PixelSize window, const Picture& glow);

  /// The whole window, which reaches beyond the field unless it is 4 to 3.
  Box window() const { return window_; }

  void set_depth(float key) const { overlay_->set_order(key); }

  /// A canvas on which everything is moved by `offset`.
  Canvas shifted(Vec2 offset) const;

  void rectangle(Box box, Color color, float corner_radius = 0) const;
  void framed(Box box, Color fill, Color edge, float corner_radius) const;
  void line(Vec2 from, Vec2 to, float width, Color color) const;
  void circle(Vec2 centre, float radius, Color color) const;
  void ring(Vec2 centre, float radius, float width, Color color) const;
  void polygon(std::span<const Vec2> convex, Color color) const;
  void glow(Vec2 centre, float radius, Color color) const;

  /// Text that would be wider than `most_width` is set smaller.
  void text(Vec2 at, std::string_view line, TextStyle style, float most_width = field_size.x) const;
  float width_of(std::string_view line, TextStyle style) const;

 private:
  Overlay* overlay_;
  const Picture* glow_;
  Fit fit_;
  Box window_;
};

}  // namespace wordfire
