#include "muster/render/image.hpp"

#include <new>

#include <stb_image_write.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

namespace muster {

std::string encode_png(const Image& image) {
  const auto [width, height] = image.size;
  constexpr std::size_t most_pixels = std::size_t{1} << 28;  // stb counts bytes in an int
  if (width < 1 || height < 1 || image.pixels.size() != static_cast<std::size_t>(width) * height ||
      image.pixels.size() > most_pixels) {
    misuse({"an Image to encode needs from 1 to 16384x16384 pixels, as many as its size says"});
  }
  std::string bytes;
  const auto append = [](void* context, void* data, int count) {
    static_cast<std::string*>(context)->append(static_cast<const char*>(data), count);
  };
  if (stbi_write_png_to_func(append, &bytes, width, height, sizeof(Color), image.pixels.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

void write_png(const std::filesystem::path& path, const Image& image) { write_file(path, encode_png(image)); }

}  // namespace muster
