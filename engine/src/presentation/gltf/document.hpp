// A parsed glTF file, with the files that it names.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <vector>

#include <tiny_gltf.h>

namespace muster::gltf {

/// What is wrong with the file. `read_gltf` adds its name.
class FormatError : public std::runtime_error {
 public:
  explicit FormatError(const std::string& problem,
                       const char* advice = "mend the file, or export it again as glTF 2.0")
      : std::runtime_error(problem), remedy(advice) {}

  const char* remedy;
};

[[noreturn]] void fail_over_limit(std::size_t limit, std::string_view things);
[[noreturn]] void fail_missing(std::string_view kind, int index);

/// Follows one of the file's references.
template <class Item>
const Item& item(const std::vector<Item>& items, int index, std::string_view kind) {
  if (index < 0 || index >= std::ssize(items)) fail_missing(kind, index);
  return items[index];
}

/// No index in it has been checked. Images stay encoded, and those that are missing are empty.
tinygltf::Model load_document(const std::filesystem::path& path);

}  // namespace muster::gltf
