#include "muster/draw/text.hpp"

#include <utf8proc.h>

#include "muster/core/files.hpp"

#include "presentation/draw/shaping.hpp"

namespace muster {

using detail::Typefaces;

Font::Font(std::string_view regular, std::string_view bold, std::string_view source) {
  const std::scoped_lock lock(Typefaces::all().mutex);
  regular_ = Typefaces::all().load(regular, source);
  bold_ = bold.empty() ? regular_ : Typefaces::all().load(bold, std::string(source) + ": its bold");
}

Font read_font(const std::filesystem::path& regular, const std::filesystem::path& bold) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20U;
  return {read_file(regular, most_bytes), bold.empty() ? "" : read_file(bold, most_bytes), regular.string()};
}

void set_default_font(Font font) {
  const std::scoped_lock lock(Typefaces::all().mutex);
  Typefaces::all().default_font = font;
}

float text_width(std::string_view text, const TextStyle& style) {
  return detail::shape_line(text, style)->width * detail::whole_text_size(style.size);
}

std::pair<float, float> marked_span(std::string_view text, const TextStyle& style) {
  const std::shared_ptr line = detail::shape_line(text, style);
  float left = line->width;
  float right = 0;
  for (const detail::ShapedLine::Glyph& glyph : line->glyphs) {
    if (glyph.byte >= style.marked_bytes) continue;
    left = min(left, glyph.at.x);
    right = max(right, glyph.at.x + glyph.advance);
  }
  const float size = detail::whole_text_size(style.size);
  return {min(left, right) * size, right * size};
}

bool can_draw(std::string_view utf8) {
  Typefaces& faces = Typefaces::all();
  const std::scoped_lock lock(faces.mutex);
  while (!utf8.empty()) {
    const bool is_replacement = utf8.starts_with("\ufffd");
    const char32_t character = detail::take_code_point(utf8);
    if (character == U'\ufffd' && !is_replacement) return false;
    for (const bool bold : {false, true}) {
      if (faces.own_face_with(character, faces.first_choice({}, bold), bold) == 0) return false;
    }
  }
  return true;
}

bool has_font_for(char32_t character) {
  Typefaces& faces = Typefaces::all();
  const std::scoped_lock lock(faces.mutex);
  return faces.own_face_with(character, faces.first_choice({}, false), false) != 0 ||
         faces.system_face_with(character, false) != 0;
}

std::vector<std::size_t> character_ends(std::string_view text) {
  std::vector<std::size_t> ends;
  utf8proc_int32_t last = 0;
  utf8proc_int32_t state = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const auto next = static_cast<utf8proc_int32_t>(detail::take_code_point(rest));
    if (ends.empty() || utf8proc_grapheme_break_stateful(last, next, &state)) ends.emplace_back();
    ends.back() = text.size() - rest.size();
    last = next;
  }
  return ends;
}

}  // namespace muster
