#include "muster/draw/image.hpp"

#include <algorithm>
#include <utility>

#include "muster/core/error.hpp"

namespace muster {

Color Image::at(int x, int y) const {
  if (x < 0 || x >= size.width || y < 0 || y >= size.height) misuse({"that pixel is outside the Image"});
  return pixels.at(static_cast<std::size_t>(y) * size.width + x);
}

Picture::Picture(Image image) : image_(std::make_shared<const Image>(std::move(image))) {
  const auto [width, height] = image_->size;
  if (std::min(width, height) < 1 || std::max(width, height) > largest_side ||
      image_->pixels.size() != static_cast<std::size_t>(width) * height) {
    misuse({"a Picture needs sides from 1 to 16384, and as many pixels as its size says"});
  }
}

}  // namespace muster
