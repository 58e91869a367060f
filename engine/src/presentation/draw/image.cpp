#include "muster/draw/image.hpp"

#include <algorithm>
#include <climits>
#include <cstring>
#include <utility>

#include <stb_image.h>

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

Image decode_image(std::string_view bytes, std::string_view source) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
  Image image;
  auto& [width, height] = image.size;
  std::unique_ptr<stbi_uc, void (*)(void*)> texels(nullptr, stbi_image_free);
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0 && width > 0 && height != 0 &&
      std::max(width, height) <= Picture::largest_side && height >= -Picture::largest_side) {
    texels.reset(stbi_load_from_memory(data, size, &width, &height, nullptr, sizeof(Color)));
  }
  if (!texels) {
    throw InputError(source, "is cut off, broken or not an image",
                     "save it again as PNG, at most 16384 pixels a side");
  }
  image.pixels.resize(static_cast<std::size_t>(width) * height);
  std::memcpy(static_cast<void*>(image.pixels.data()), texels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

}  // namespace muster
