// A parsed glTF file, and the bytes that it holds or names.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "presentation/gltf/json.hpp"

namespace muster::gltf {

/// Buffers are read and decompressed when they are first needed, and are kept.
class Document {
 public:
  /// Refuses a file that needs an extension which is not read here.
  explicit Document(const std::filesystem::path& path);

  /// One of the lists at the top of the file.
  Json operator[](std::string_view list) const { return json_->root()[list]; }

  /// Follows a reference into such a list. `kind` is what the list holds.
  Json item(std::string_view list, Json reference, std::string_view kind) const {
    return (*this)[list][reference.index((*this)[list].size(), kind)];
  }

  /// The bytes of the buffer view that `reference` names.
  std::string_view view(Json reference);

  /// The bytes that a URI holds, or those of the file that it names. Throws InputError if that cannot be
  /// read.
  std::string fetch(std::string_view uri);

  /// Counts memory that reading the file takes against its limit.
  void spend(std::uint64_t bytes);

 private:
  /// `part` has a buffer, an offset and a length.
  std::string_view range(Json part, std::size_t view);
  std::string decompress(Json meshopt, std::size_t view);

  std::filesystem::path folder_;
  std::string file_;
  std::string_view binary_chunk_;
  std::optional<JsonTree> json_;
  std::size_t spent_ = 0;
  std::map<std::size_t, std::string> buffers_;
  std::map<std::size_t, std::string> decompressed_views_;
};

}  // namespace muster::gltf
