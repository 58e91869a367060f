// Writes a PNG file a few rows at a time, so that the whole picture need not fit in memory.
#pragma once

#include "muster/core/files.hpp"
#include "muster/draw/image.hpp"

struct png_struct_def;
struct png_info_def;

namespace muster {

// Any earlier file at the path stays whole until `finish`. A failed write throws std::system_error.
class PngWriter {
 public:
  static constexpr int longest_side = 1'000'000;

  // What the picture shows, which decides how it compresses best.
  enum class Content { any, tiles };

  // Each side is from 1 to `longest_side`.
  PngWriter(const std::filesystem::path& path, PixelSize size, Content content);

  // Appends rows, from the top down. `rows` is as wide as the picture.
  void add(const Image& rows);

  // Call it after the last row.
  void finish();

 private:
  struct Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles();

    png_struct_def* png = nullptr;
    png_info_def* info = nullptr;
  };

  OutputFile file_;
  Handles handles_;
};

}  // namespace muster
