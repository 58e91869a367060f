// Fonts, the style of a line of text, and measuring it. Any thread may measure, with or without a Renderer.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "muster/draw/color.hpp"

namespace muster {

/// A TrueType or OpenType font, with its bold. What it lacks comes from the built-in font, or else from one
/// of the system's. It stays loaded until the program ends, and loading the same bytes again costs no memory.
class Font {
 public:
  /// Stands for the default font.
  constexpr Font() = default;

  /// From the bytes of its files. With no `bold`, bold text is regular. Throws InputError, naming `source`.
  Font(std::string_view regular, std::string_view bold, std::string_view source);

  /// For the engine. Each is 0 in the default font.
  std::uint16_t face(bool bold) const { return bold ? bold_ : regular_; }

  friend bool operator==(Font, Font) = default;

 private:
  std::uint16_t regular_ = 0;
  std::uint16_t bold_ = 0;
};

/// The same from files, of at most 64 MiB each.
Font read_font(const std::filesystem::path& regular, const std::filesystem::path& bold = {});

/// Makes it the font of all text whose style names none, the engine's own screens too. `Font()` undoes that.
void set_default_font(Font font);

/// Which part of a line of text is at the position that it is given.
enum class Align { left, centre, right };

/// How a line of text looks.
struct TextStyle {
  float size = 16;  ///< the height of a line, from 1 to 256; lines read well about 1.3 times this apart
  Color color = Color::hex(0xffffff);
  Align align = Align::left;
  bool bold = false;
  Font font = {};

  /// The first so many bytes are drawn in `marked_color`. They stay joined to the rest, and in its order.
  std::uint32_t marked_bytes = 0;
  Color marked_color = {};
};

/// How many pixels wide `Overlay::add_text` draws a line of UTF-8.
float text_width(std::string_view text, const TextStyle& style);

/// From where to where the style's marked bytes reach, in pixels from the line's left end.
std::pair<float, float> marked_span(std::string_view text, const TextStyle& style);

/// Whether it is valid UTF-8, and the default or the built-in font has each of its characters, both regular
/// and bold. It does not depend on the system's fonts.
bool can_draw(std::string_view utf8);

/// Whether this machine can draw the character, with one of those or with a font of the system's.
bool has_font_for(char32_t character);

/// The byte at which each character ends, as a reader counts them: a letter with its accents is one.
std::vector<std::size_t> character_ends(std::string_view text);

}  // namespace muster
