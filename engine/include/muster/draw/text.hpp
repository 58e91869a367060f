// The style of a line of text, and measuring it. Any thread may measure, with or without a Renderer.
#pragma once

#include <string_view>

#include "muster/draw/color.hpp"

namespace muster {

/// Which part of a line of text is at the position that it is given.
enum class Align { left, centre, right };

/// How a line of text looks.
struct TextStyle {
  float size = 16;  ///< the height of a line, from 1 to 256; lines read well about 1.3 times this apart
  Color color = Color::hex(0xffffff);
  Align align = Align::left;
  bool bold = false;
};

/// How many pixels wide `Overlay::add_text` draws a line of UTF-8.
float text_width(std::string_view text, const TextStyle& style);

/// Whether it is valid UTF-8, and the font has each of its characters, both regular and bold.
bool can_draw(std::string_view utf8);

}  // namespace muster
