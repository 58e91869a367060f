// Pixels in memory: an Image to fill in or to decode from a file, and a Picture to draw.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "muster/draw/color.hpp"
#include "muster/input/input.hpp"

namespace muster {

/// Pixels that the program can read and write. Make a Picture of them to draw them.
struct Image {
  PixelSize size{0, 0};
  std::vector<Color> pixels;  ///< row by row, from the top

  /// The pixel in column `x` and row `y`.
  Color at(int x, int y) const;
};

/// An image that can be drawn, as a texture. It never changes, and copies share their data. Make it once and
/// keep it: the renderer uploads each new picture before drawing it.
class Picture {
 public:
  static constexpr int largest_side = 16384;

  /// Each side is from 1 to `largest_side`.
  explicit Picture(Image image);

  /// Its pixels, and their size.
  const Image& image() const { return *image_; }
  PixelSize size() const { return image_->size; }

  /// Whether every other copy has been destroyed.
  bool is_last_copy() const { return image_.use_count() == 1; }

  /// Whether they are copies of one picture.
  friend bool operator==(const Picture&, const Picture&) = default;

 private:
  std::shared_ptr<const Image> image_;
};

/// The size in the header of an image file, if it is of a kind that `decode_image` reads.
std::optional<PixelSize> size_in_image_header(std::string_view bytes);

/// Decodes the bytes of a PNG, JPEG, WebP, BMP, GIF or TGA file. Throws InputError, naming `source`, if it is
/// broken or too large for a Picture.
Image decode_image(std::string_view bytes, std::string_view source);

/// The same from a file.
Image read_image(const std::filesystem::path& path);

/// The bytes of a small WebP file, with some loss. Empty if the image is empty or over 16,383 a side.
std::string encode_webp(const Image& image);

/// Saves the image as a PNG file. A failure throws, and leaves any earlier file there whole.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace muster
