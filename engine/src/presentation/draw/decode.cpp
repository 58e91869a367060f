// Decodes image files, with stb_image.
#include <algorithm>
#include <climits>
#include <cstring>

#include <stb_image.h>

#include "muster/core/error.hpp"
#include "muster/draw/image.hpp"

namespace muster {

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
