#include "presentation/draw/shaping.hpp"

#include <cmath>
#include <span>

#include <raqm.h>
#include <utf8proc.h>

namespace muster::detail {
namespace {

constexpr char32_t zero_width_non_joiner = 0x200c;

ShapedLine shaped(std::string_view text, FaceNumber first, bool bold, Typefaces& faces) {
  const FT_FaceRec& metrics = *faces[first];
  const auto line_units = static_cast<float>(metrics.ascender - metrics.descender);
  ShapedLine line{.glyphs = {},
                  .ascent = static_cast<float>(metrics.ascender) / line_units,
                  .em = static_cast<float>(metrics.units_per_EM) / line_units};

  // A letter and its marks stay in one face.
  std::vector<std::uint32_t> characters;
  std::vector<std::pair<std::uint32_t, FaceNumber>> sources;
  std::string_view rest = text;
  for (const std::size_t end : character_ends(text)) {
    for (FaceNumber face = 0; text.size() - rest.size() < end;) {
      const auto byte = static_cast<std::uint32_t>(text.size() - rest.size());
      const char32_t character = characters.emplace_back(take_code_point(rest));
      if (face == 0) face = faces.own_face_with(character, first, bold);
      if (face == 0 && character >= ' ') face = faces.system_face_with(character, bold);
      if (face == 0) face = first;
      sources.emplace_back(byte, face);
      // So that a mark can end between f and i. Turning ligatures off leaks memory in Raqm 0.7.
      if (character == 'f' && text.substr(byte + 1, 1).find_first_of("fijlt") == 0) {
        characters.push_back(zero_width_non_joiner);
        sources.emplace_back(byte, face);
      }
    }
  }
  const std::unique_ptr<raqm_t, void (*)(raqm_t*)> layout(raqm_create(), raqm_destroy);
  if (characters.empty() || !raqm_set_text(layout.get(), characters.data(), characters.size())) return line;
  for (std::size_t index = 0; index < characters.size(); ++index)
    raqm_set_freetype_face_range(layout.get(), faces[sources[index].second], index, 1);
  raqm_set_freetype_load_flags(layout.get(), FT_LOAD_NO_HINTING);
  if (!raqm_layout(layout.get())) return line;

  std::size_t count = 0;
  const raqm_glyph_t* glyphs = raqm_get_glyphs(layout.get(), &count);
  const auto length_of = [&](int fixed) {
    return static_cast<float>(fixed) * line.em / (64 * Typefaces::pixels_an_em);
  };
  for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
    const auto [byte, face] = sources.at(glyph.cluster);
    line.glyphs.push_back({face,
                           glyph.index,
                           byte,
                           {line.width + length_of(glyph.x_offset), -length_of(glyph.y_offset)},
                           length_of(glyph.x_advance)});
    line.width += line.glyphs.back().advance;
  }
  return line;
}

}  // namespace

std::shared_ptr<const ShapedLine> shape_line(std::string_view text, const TextStyle& style) {
  constexpr std::size_t most_remembered_bytes = 1'000'000;
  constexpr std::size_t bytes_for_an_entry = 8;
  Typefaces& faces = Typefaces::all();
  const std::scoped_lock lock(faces.mutex);
  static std::unordered_map<std::string, std::shared_ptr<const ShapedLine>> remembered;
  static std::size_t remembered_bytes = 0;
  static std::string key;

  const FaceNumber first = faces.first_choice(style.font, style.bold);
  key.assign({static_cast<char>(first), static_cast<char>(first >> 8U), style.bold ? 'b' : 'r'}).append(text);
  if (const auto found = remembered.find(key); found != remembered.end()) return found->second;
  if (remembered_bytes > most_remembered_bytes) {
    remembered.clear();
    remembered_bytes = 0;
  }
  remembered_bytes += key.size() + bytes_for_an_entry;
  return remembered.emplace(key, std::make_shared<const ShapedLine>(shaped(text, first, style.bold, faces)))
      .first->second;
}

float whole_text_size(float size) { return std::round(clamp(size, 1, 256)); }

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  text.remove_prefix(bytes > 0 ? bytes : 1);
  return bytes > 0 ? static_cast<char32_t>(character) : U'\ufffd';
}

}  // namespace muster::detail
