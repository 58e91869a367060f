#include "support/folder.hpp"

#include <random>
#include <system_error>

#include "muster/core/files.hpp"

namespace support {

Folder::Folder() {
  std::random_device random;
  do {
    path_ = std::filesystem::temp_directory_path() / ("muster-test-" + std::to_string(random()));
  } while (!create_directory(path_));
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Folder::write(std::string_view name, std::string_view bytes) const {
  muster::write_file(path_ / name, bytes);
  return (path_ / name).string();
}

std::string Folder::read(std::string_view name) const { return muster::read_file(path_ / name, SIZE_MAX); }

}  // namespace support
