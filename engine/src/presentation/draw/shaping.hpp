// Turns a line of UTF-8 into glyphs: joined, kerned, and in the order in which they are seen.
#pragma once

#include "muster/core/math.hpp"

#include "presentation/draw/typefaces.hpp"

namespace muster::detail {

/// Lengths are in line heights, so one serves every size.
struct ShapedLine {
  struct Glyph {
    FaceNumber face = 0;
    std::uint32_t index = 0;
    std::uint32_t byte = 0;  ///< where its character starts in the text
    Vec2 at;                 ///< from the left end of the baseline
    float advance = 0;
  };

  std::vector<Glyph> glyphs;
  float width = 0;
  float ascent = 0;
  float em = 0;
};

/// Lines are remembered. A byte that is not UTF-8 shows as the replacement character.
std::shared_ptr<const ShapedLine> shape_line(std::string_view text, const TextStyle& style);

/// The nearest size that text is drawn at.
float whole_text_size(float size);

/// Removes the first character from `text`, which is not empty, and returns it. A stray byte gives U+FFFD.
char32_t take_code_point(std::string_view& text);

}  // namespace muster::detail
