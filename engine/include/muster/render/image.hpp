// Writing an Image as PNG.
#pragma once

#include <filesystem>
#include <string>

#include "muster/draw/image.hpp"

namespace muster {

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

/// A failure throws, and leaves any earlier file whole.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace muster
