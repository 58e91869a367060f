#include "presentation/draw/font.hpp"

#include <cmath>
#include <optional>
#include <stdexcept>

#include <stb_truetype.h>
#include <utf8proc.h>

#include "muster/core/math.hpp"

namespace muster::embedded {
std::string_view regular_font();
std::string_view bold_font();
}  // namespace muster::embedded

namespace muster::detail {
namespace {

constexpr float largest_size = 256;
constexpr int replacement_character = 0xfffd;

/// Removes the first character from `text`, which is not empty, and returns it. A stray byte gives none.
std::optional<int> take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  text.remove_prefix(bytes > 0 ? bytes : 1);
  return bytes > 0 ? std::optional(character) : std::nullopt;
}

}  // namespace

Font::Font(std::string_view file) : info_(std::make_unique<stbtt_fontinfo>()) {
  if (stbtt_InitFont(info_.get(), reinterpret_cast<const unsigned char*>(file.data()), 0) == 0) {
    throw std::runtime_error(
        "a built-in font is not TrueType; rebuild with MUSTER_FONT and MUSTER_BOLD_FONT set to ones that "
        "are");
  }
}

const Font& Font::built_in(bool bold) {
  static const Font regular_face(embedded::regular_font());
  static const Font bold_face(embedded::bold_font());
  return bold ? bold_face : regular_face;
}

Font::~Font() = default;

int Font::whole_size(float size) { return static_cast<int>(std::lround(clamp(size, 1, largest_size))); }

float Font::scale(int size) const { return stbtt_ScaleForPixelHeight(info_.get(), static_cast<float>(size)); }

int Font::ascent(int size) const {
  int units = 0;
  stbtt_GetFontVMetrics(info_.get(), &units, nullptr, nullptr);
  return static_cast<int>(std::lround(static_cast<float>(units) * scale(size)));
}

float Font::lay_out(std::string_view text, int size, FunctionRef<void(int glyph, float pen)> place) const {
  const float pixels_per_unit = scale(size);
  float pen = 0;
  for (int previous = 0; !text.empty();) {
    const int glyph = stbtt_FindGlyphIndex(info_.get(), take_character(text).value_or(replacement_character));
    if (previous != 0) {
      pen += static_cast<float>(stbtt_GetGlyphKernAdvance(info_.get(), previous, glyph)) * pixels_per_unit;
    }
    place(glyph, pen);
    int advance = 0;
    stbtt_GetGlyphHMetrics(info_.get(), glyph, &advance, nullptr);
    pen += static_cast<float>(advance) * pixels_per_unit;
    previous = glyph;
  }
  return pen;
}

bool Font::has(std::string_view text) const {
  while (!text.empty()) {
    const std::optional<int> character = take_character(text);
    if (!character || stbtt_FindGlyphIndex(info_.get(), *character) == 0) return false;
  }
  return true;
}

void Font::draw(int glyph, int size, float shift, Mask& mask) const {
  const float factor = scale(size);
  int right = 0;
  int bottom = 0;
  stbtt_GetGlyphBitmapBoxSubpixel(info_.get(), glyph, factor, factor, shift, 0, &mask.left, &mask.top, &right,
                                  &bottom);
  mask.width = right - mask.left;
  mask.height = bottom - mask.top;
  mask.cover.assign(static_cast<std::size_t>(mask.width) * mask.height, 0);
  stbtt_MakeGlyphBitmapSubpixel(info_.get(), mask.cover.data(), mask.width, mask.height, mask.width, factor,
                                factor, shift, 0, glyph);

  // Blending sRGB values makes thin strokes look faint; this gives them back their weight.
  for (std::uint8_t& cover : mask.cover)
    cover = static_cast<std::uint8_t>(cover + cover * (255 - cover) / 512);
}

}  // namespace muster::detail
