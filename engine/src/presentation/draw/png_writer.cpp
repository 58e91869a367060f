#include "presentation/draw/png_writer.hpp"

#include <algorithm>
#include <stdexcept>

#include <png.h>

#include "muster/core/error.hpp"

namespace muster {

PngWriter::Handles::~Handles() { png_destroy_write_struct(&png, &info); }

PngWriter::PngWriter(const std::filesystem::path& path, PixelSize size, Content content) : file_(path) {
  const auto fail = [](png_structp, png_const_charp message) { throw std::runtime_error(message); };
  const auto write = [](png_structp writer, png_bytep bytes, std::size_t count) {
    static_cast<OutputFile*>(png_get_io_ptr(writer))->write({reinterpret_cast<const char*>(bytes), count});
  };
  auto& [png, info] = handles_;
  png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  info = png_create_info_struct(png);
  if (info == nullptr) throw std::bad_alloc();
  png_set_write_fn(png, &file_, write, [](png_structp) {});
  png_set_IHDR(png, info, size.width, size.height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // Tiles repeat exactly, and PNG's filters would hide that from the compressor.
  if (content == Content::tiles) png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_compression_level(png, 3);
  png_write_info(png, info);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
void PngWriter::add(const Image& rows) {
  for (std::size_t first = 0; first < rows.pixels.size(); first += rows.size.width)
    png_write_row(handles_.png, reinterpret_cast<png_const_bytep>(&rows.pixels[first]));
}

void PngWriter::finish() {
  png_write_end(handles_.png, nullptr);
  file_.commit();
}

void write_png(const std::filesystem::path& path, const Image& image) {
  const auto [width, height] = image.size;
  if (std::min(width, height) < 1 || std::max(width, height) > PngWriter::longest_side ||
      image.pixels.size() != static_cast<std::size_t>(width) * height) {
    misuse({"an Image to write needs sides from 1 to 1000000, and as many pixels as its size says"});
  }
  PngWriter writer(path, image.size, PngWriter::Content::any);
  writer.add(image);
  writer.finish();
}

}  // namespace muster
