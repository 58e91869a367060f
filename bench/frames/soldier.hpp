// A character of the size that asset packs have, written as a glTF file.
#pragma once

#include <filesystem>

namespace bench {

/// It has about 5,000 triangles, a texture, 16 joints with blended weights, and ten clips. Returns the
/// model's path.
std::filesystem::path write_soldier(const std::filesystem::path& folder);

}  // namespace bench
