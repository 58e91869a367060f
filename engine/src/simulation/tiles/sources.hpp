// Opens the files of one map, and counts them against its limits.
#pragma once

#include <memory>

#include "muster/tiles/reader.hpp"

#include "simulation/tiles/document.hpp"

namespace muster::tiles::reading {

class SourceFiles {
 public:
  SourceFiles(const FileSource& source, Map& map) : source_(&source), map_(&map) {}

  /// `user` is the element that names the file, if any does.
  std::unique_ptr<Document> open(const std::filesystem::path& path, const char* kind, const Element* user);

  /// The index of an `image` element's picture, which is read only once. Empty if the element names none.
  std::optional<std::uint32_t> image(Element element);

  Quota bytes{limits::bytes, "bytes"};

 private:
  std::string read(const std::filesystem::path& path, std::string_view kind, const Element* user);

  const FileSource* source_;
  Map* map_;
  Quota files_{limits::files, "files"};
  Quota markup_{limits::markup, "elements and attributes"};
  Quota texels_{limits::texels, "pixels of images"};
  std::map<std::pair<std::filesystem::path, std::string>, std::uint32_t> images_;  // with the clear colour
};

}  // namespace muster::tiles::reading
