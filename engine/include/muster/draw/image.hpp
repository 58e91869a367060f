// Pixels in memory: an Image to fill in, and a Picture to draw.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "muster/draw/color.hpp"
#include "muster/input/input.hpp"

namespace muster {

struct Image {
  PixelSize size{0, 0};
  std::vector<Color> pixels;  ///< row by row, from the top

  Color at(int x, int y) const;
};

/// It never changes, and copies share their data. Make it once and keep it: the renderer uploads each new
/// picture before drawing it.
class Picture {
 public:
  static constexpr int largest_side = 16384;

  /// Each side is from 1 to `largest_side`.
  explicit Picture(Image image);

  const Image& image() const { return *image_; }
  PixelSize size() const { return image_->size; }

  /// Whether every other copy has been destroyed.
  bool is_last_copy() const { return image_.use_count() == 1; }

  /// Whether they are copies of one picture.
  friend bool operator==(const Picture&, const Picture&) = default;

 private:
  std::shared_ptr<const Image> image_;
};

// Reading an Image from the bytes of a file.

/// PNG, JPEG, BMP, GIF or TGA. Throws InputError, which names `source`, if it is broken or larger than a
/// Picture.
Image decode_image(std::string_view bytes, std::string_view source);

}  // namespace muster
