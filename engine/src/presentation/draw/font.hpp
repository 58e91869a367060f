// The built-in font: laying out a line of UTF-8, and the masks of its glyphs.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "muster/core/function_ref.hpp"

struct stbtt_fontinfo;

namespace muster::detail {

/// How much of each pixel a shape covers.
struct Mask {
  int left = 0;  ///< from the pen, on the baseline
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> cover;
};

/// Sizes are line heights, in whole pixels.
class Font {
 public:
  static const Font& built_in(bool bold);
  ~Font();

  /// The nearest size that the font draws.
  static int whole_size(float size);

  /// From the top of a line down to its baseline.
  int ascent(int size) const;

  /// Calls `place` with each glyph and the pen's distance along the line, and returns the line's width.
  /// A byte that is not UTF-8 shows as the replacement character.
  float lay_out(std::string_view text, int size, FunctionRef<void(int glyph, float pen)> place) const;

  /// Whether it is valid UTF-8, with a glyph for each character.
  bool has(std::string_view text) const;

  /// `shift` moves it right by a part of a pixel.
  void draw(int glyph, int size, float shift, Mask& mask) const;

 private:
  explicit Font(std::string_view file);

  float scale(int size) const;

  std::unique_ptr<stbtt_fontinfo> info_;
};

}  // namespace muster::detail
