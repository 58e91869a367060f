// Wordfire's colours and drawing order, and a Ui that draws in the field's 800 by 600 units.
#pragma once

#include "muster/ui/ui.hpp"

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

// Overlay keys, from the back to the front. Hulls add their height on the field to theirs.
namespace depth {
inline constexpr float sky = -100'000;
inline constexpr float hulls = 0;
inline constexpr float shots = 100'000;
inline constexpr float effects = 100'001;
inline constexpr float hud = 100'002;
inline constexpr float labels = 100'003;
inline constexpr float menus = 100'004;
}  // namespace depth

// With its opacity multiplied by `part`.
constexpr Color faded(Color color, float part) { return lerp(color.with_alpha(0), color, part); }

inline Vec2 heading(float radians) { return {std::cos(radians), std::sin(radians)}; }

// Where the field lies in a window.
inline Fit fit_field(PixelSize window) { return Fit::of({{}, field_size}, window); }

// A Ui in the field's units, with Wordfire's theme. Its window reaches beyond the field unless it is 4 to 3.
Ui field_ui(const Input& input, Overlay& overlay);

// A soft round light.
void draw_glow(const Ui& ui, Vec2 centre, float radius, Color color);

}  // namespace wordfire
