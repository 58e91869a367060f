#include "presentation/draw/typefaces.hpp"

#include <algorithm>
#include <cmath>

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include "muster/core/error.hpp"

#include "presentation/draw/system_fonts.hpp"

namespace muster::embedded {
std::string_view regular_font();
std::string_view bold_font();
}  // namespace muster::embedded

namespace muster::detail {

void Typefaces::Close::operator()(FT_Library library) const { FT_Done_FreeType(library); }
void Typefaces::Close::operator()(FT_Face face) const { FT_Done_Face(face); }

Typefaces::Typefaces() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library);
  for (const bool bold : {false, true}) {
    faces_.emplace_back();
    built_in_[bold ? 1 : 0] = open_last(bold ? embedded::bold_font() : embedded::regular_font());
  }
  if (faces_.size() < built_in_.size())
    throw std::runtime_error(
        "a built-in font cannot be read; rebuild with another MUSTER_FONT or MUSTER_BOLD_FONT");
}

Typefaces::~Typefaces() = default;

Typefaces& Typefaces::all() {
  static Typefaces faces;
  return faces;
}

FaceNumber Typefaces::open_last(std::string_view bytes, const char* path, int index) {
  FT_Face face = nullptr;
  const FT_Error error =
      path != nullptr ? FT_New_Face(library_.get(), path, index, &face)
                      : FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(bytes.data()),
                                           std::ssize(bytes), 0, &face);
  faces_.back().handle.reset(error == 0 ? face : nullptr);
  if (error == 0 && FT_IS_SCALABLE(face) && FT_IS_SFNT(face) && face->ascender > face->descender &&
      faces_.size() <= UINT16_MAX && FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(pixels_an_em)) == 0)
    return static_cast<FaceNumber>(faces_.size());
  faces_.pop_back();
  return 0;
}

FaceNumber Typefaces::load(std::string_view bytes, std::string_view source) {
  if (const auto known = std::ranges::find(faces_, bytes, &Face::bytes);
      known != faces_.end() && !bytes.empty())
    return static_cast<FaceNumber>(known - faces_.begin() + 1);
  const FaceNumber number = open_last(faces_.emplace_back(Face{std::string(bytes), {}}).bytes);
  if (number == 0)
    throw InputError(source, "is not a font with outlines, or is damaged", "give a .ttf or .otf file");
  return number;
}

FaceNumber Typefaces::first_choice(Font font, bool bold) const {
  const FaceNumber chosen = (font == Font() ? default_font : font).face(bold);
  return chosen != 0 ? chosen : built_in_[bold ? 1 : 0];
}

bool Typefaces::has(FaceNumber face, char32_t character) const {
  return FT_Get_Char_Index((*this)[face], character) != 0;
}

FaceNumber Typefaces::own_face_with(char32_t character, FaceNumber first_choice, bool bold) const {
  for (const FaceNumber face : {first_choice, built_in_[bold ? 1 : 0]}) {
    if (has(face, character)) return face;
  }
  return 0;
}

FaceNumber Typefaces::system_face_with(char32_t character, bool bold) {
  std::unique_ptr<SystemFonts>& fonts = system_fonts_[bold ? 1 : 0];
  if (!fonts) fonts = std::make_unique<SystemFonts>(bold);
  FaceNumber found = 0;
  fonts->find(character, [&](const char* path, int index) {
    const auto [opened, is_new] = system_faces_.try_emplace({path, index});
    if (is_new) {
      faces_.emplace_back();
      opened->second = open_last({}, path, index);
    }
    found = opened->second != 0 && has(opened->second, character) ? opened->second : 0;
    return found != 0;
  });
  return found;
}

void Typefaces::draw(FaceNumber face, std::uint32_t glyph, float em_pixels, float shift, Mask& mask) const {
  constexpr FT_Pos largest_side = FT_Pos{1000} * 64;
  mask.width = mask.height = 0;
  mask.cover.clear();
  if (FT_Load_Glyph((*this)[face], glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return;
  FT_GlyphSlot slot = (*this)[face]->glyph;
  const FT_Fixed scale = std::lround(em_pixels / pixels_an_em * 65536);
  const FT_Matrix scaling{scale, 0, 0, scale};
  FT_Outline_Transform(&slot->outline, &scaling);
  FT_Outline_Translate(&slot->outline, std::lround(shift * 64), 0);
  FT_BBox box{};
  FT_Outline_Get_CBox(&slot->outline, &box);
  if (std::max(box.xMax - box.xMin, box.yMax - box.yMin) > largest_side ||
      FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0)
    return;

  mask.left = slot->bitmap_left;
  mask.top = -slot->bitmap_top;
  mask.width = static_cast<int>(slot->bitmap.width);
  mask.height = static_cast<int>(slot->bitmap.rows);
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x) {
      // Blending sRGB values makes thin strokes look faint; this gives them back their weight.
      const int cover = slot->bitmap.buffer[y * slot->bitmap.pitch + x];
      mask.cover.push_back(static_cast<std::uint8_t>(cover + cover * (255 - cover) / 512));
    }
  }
}

}  // namespace muster::detail
