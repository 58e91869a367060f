// Opens the files of one map, and counts them against its limits.
#pragma once

#include <memory>

#include "muster/core/error.hpp"
#include "muster/tiles/reader.hpp"

#include "simulation/tiles/classes.hpp"

namespace muster::tiles::reading {

/// A file that is not there, or an image that is none. It is an error only if the map uses it.
class UnusableFile : public InputError {
 public:
  using InputError::InputError;
};

class SourceFiles {
 public:
  SourceFiles(const FileSource& source, Map& map) : source_(&source), map_(&map) {}

  /// `user` is the element that names the file, if any does.
  std::unique_ptr<Document> open(const std::filesystem::path& path, const char* kind, const Element* user);

  /// The index of an `image` element's picture, which is read only once. Empty if the element names none.
  std::optional<std::uint32_t> image(Element element);

  void read_project(const std::filesystem::path& path);

  /// Adds to the map's warnings. The text is made only while there is room for it.
  void warn(FunctionRef<std::string()> text);

  Quota bytes{limits::bytes, "bytes"};
  Classes classes{bytes};

 private:
  std::string read(const std::filesystem::path& path, std::string_view kind, const Element* user);

  const FileSource* source_;
  Map* map_;
  std::size_t warnings_asked_ = 0;
  Quota files_{limits::files, "files"};
  Quota markup_{limits::markup, "elements and attributes"};
  Quota texels_{limits::texels, "pixels of images"};
  std::map<std::pair<std::filesystem::path, std::string>, std::uint32_t> images_;  // with the clear colour
};

}  // namespace muster::tiles::reading
