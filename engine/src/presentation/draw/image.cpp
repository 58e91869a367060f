#include "muster/draw/image.hpp"

#include <algorithm>
#include <climits>
#include <cstring>
#include <utility>

#include <stb_image.h>
#include <webp/decode.h>
#include <webp/encode.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

namespace muster {
namespace {

const std::uint8_t* data_of(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}
int size_of(std::string_view bytes) { return static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX)); }

}  // namespace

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

std::optional<PixelSize> size_in_image_header(std::string_view bytes) {
  PixelSize size;
  if (WebPGetInfo(data_of(bytes), bytes.size(), &size.width, &size.height) == 0 &&
      stbi_info_from_memory(data_of(bytes), size_of(bytes), &size.width, &size.height, nullptr) == 0)
    return std::nullopt;
  // A BMP that is stored from the top down has a height below 0.
  size.height = std::abs(std::max(size.height, -INT_MAX));
  return std::min(size.width, size.height) > 0 ? std::optional(size) : std::nullopt;
}

Image decode_image(std::string_view bytes, std::string_view source) {
  Image image;
  auto& [width, height] = image.size;
  std::unique_ptr<std::uint8_t, void (*)(void*)> texels(nullptr, stbi_image_free);
  const std::optional<PixelSize> size = size_in_image_header(bytes);
  if (size && std::max(size->width, size->height) <= Picture::largest_side) {
    texels.reset(
        stbi_load_from_memory(data_of(bytes), size_of(bytes), &width, &height, nullptr, sizeof(Color)));
    if (!texels) texels = {WebPDecodeRGBA(data_of(bytes), bytes.size(), &width, &height), WebPFree};
  }
  if (!texels) {
    throw InputError(source, "is cut off, broken or not an image",
                     "save it again as PNG, at most 16384 pixels a side");
  }
  image.pixels.resize(static_cast<std::size_t>(width) * height);
  std::memcpy(static_cast<void*>(image.pixels.data()), texels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

Image read_image(const std::filesystem::path& path) {
  return decode_image(read_file(path, std::size_t{256} << 20U), path.string());
}

std::string encode_webp(const Image& image) {
  constexpr float quality = 75;
  const auto [width, height] = image.size;
  if (image.pixels.empty() || image.pixels.size() != static_cast<std::size_t>(width) * height) return {};
  std::uint8_t* bytes = nullptr;
  const std::size_t size = WebPEncodeRGBA(&image.pixels[0].r, width, height, 4 * width, quality, &bytes);
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, WebPFree);
  return {bytes, bytes + size};
}

}  // namespace muster
