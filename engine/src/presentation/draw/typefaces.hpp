// The faces that have been loaded, which of them has a character, and the masks of their glyphs.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "muster/draw/text.hpp"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace muster::detail {

/// How much of each pixel a shape covers.
struct Mask {
  int left = 0;  ///< from the pen, on the baseline
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> cover;
};

/// Counts from 1.
using FaceNumber = std::uint16_t;

class SystemFonts;

/// There is one for the process. Hold `mutex` for every call.
class Typefaces {
 public:
  /// Every face is kept at this size, without hinting, and what it gives is scaled.
  static constexpr float pixels_an_em = 1024;

  static Typefaces& all();
  ~Typefaces();

  /// Throws InputError.
  FaceNumber load(std::string_view bytes, std::string_view source);

  FaceNumber first_choice(Font font, bool bold) const;

  /// The first choice or the built-in face, if either has the character. Otherwise 0.
  FaceNumber own_face_with(char32_t character, FaceNumber first_choice, bool bold) const;

  /// One of the system's, or 0.
  FaceNumber system_face_with(char32_t character, bool bold);

  FT_FaceRec_* operator[](FaceNumber number) const { return faces_[number - 1].handle.get(); }

  /// `shift` moves it right by a part of a pixel. A glyph that is broken or huge is empty.
  void draw(FaceNumber face, std::uint32_t glyph, float em_pixels, float shift, Mask& mask) const;

  std::mutex mutex;
  Font default_font;

 private:
  struct Close {
    void operator()(FT_LibraryRec_* library) const;
    void operator()(FT_FaceRec_* face) const;
  };

  struct Face {
    std::string bytes;  // unless it is built in, or a file of the system's
    std::unique_ptr<FT_FaceRec_, Close> handle;
  };

  Typefaces();
  bool has(FaceNumber face, char32_t character) const;

  /// Opens the last of `faces_`, from memory or else from the path. If it will not do, removes it and gives
  /// 0.
  FaceNumber open_last(std::string_view bytes, const char* path = nullptr, int index = 0);

  std::unique_ptr<FT_LibraryRec_, Close> library_;
  std::deque<Face> faces_;
  std::array<FaceNumber, 2> built_in_{};
  std::array<std::unique_ptr<SystemFonts>, 2> system_fonts_;
  std::map<std::pair<std::string, int>, FaceNumber> system_faces_;  // 0 for one that will not do
};

}  // namespace muster::detail
