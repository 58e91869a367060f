// Finding a map's files on disk.
#include <nlohmann/json.hpp>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/tiles/reader.hpp"

#include "simulation/tiles/classes.hpp"

namespace muster::tiles {
namespace {

namespace fs = std::filesystem;

/// In the order of their names. A folder that cannot be read has none.
std::vector<fs::path> entries_in(const fs::path& folder, FunctionRef<bool(const std::string&)> is_wanted) {
  std::vector<fs::path> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder / ".", error), end; entry != end; entry.increment(error)) {
    if (is_wanted(entry->path().filename().string())) found.push_back(folder / entry->path().filename());
  }
  std::ranges::sort(found);
  return found;
}

/// Maps that are made on Windows or macOS often name a file in another letter case than it has.
fs::path as_spelled_on_disk(const fs::path& path) {
  fs::path spelled;
  std::error_code unknown;
  for (const fs::path& part : path) {
    if (exists(spelled / part, unknown)) {
      spelled /= part;
      continue;
    }
    const std::vector<fs::path> alike =
        entries_in(spelled, [&](const std::string& name) { return same_word(name, part.string()); });
    if (alike.size() != 1) return path;
    spelled = alike.front();
  }
  return spelled;
}

bool includes_map(const fs::path& project, const fs::path& map) {
  try {
    const nlohmann::json folders =
        nlohmann::json::parse(read_file(project, limits::file_bytes)).at("folders");
    return std::ranges::any_of(folders.get<std::vector<std::string>>(), [&](const std::string& folder) {
      const fs::path way =
          map.lexically_relative(absolute(project.parent_path() / folder).lexically_normal());
      return !way.empty() && *way.begin() != "..";
    });
  } catch (const std::exception&) {
    return false;  // Nothing says that it has to do with this map.
  }
}

}  // namespace

FileSource files_on_disk(const fs::path& path) {
  return [path](const fs::path& named) {
    if (named == path) return read_file(path, limits::file_bytes);
    // Only the map itself may be a pipe or a device. Reading one that a map names could block for ever.
    const fs::path file = as_spelled_on_disk(named);
    if (std::error_code unknown; is_other(status(file, unknown)))
      throw InputError(file.string(), "is not an ordinary file", "name one that is");
    return read_file(file, limits::file_bytes);
  };
}

std::vector<fs::path> projects_of(const fs::path& map) {
  const fs::path whole = absolute(map).lexically_normal();
  fs::path folder = map.parent_path();
  for (fs::path above = whole; above.has_relative_path(); above = above.parent_path()) {
    std::vector<fs::path> projects = entries_in(
        folder, [](const std::string& name) { return name.ends_with(reading::project_extension); });
    std::erase_if(projects, [&](const fs::path& project) {
      std::error_code unknown;
      return !is_regular_file(project, unknown) || (above != whole && !includes_map(project, whole));
    });
    if (!projects.empty()) return projects;
    folder = (folder / "..").lexically_normal();
  }
  return {};
}

Map read_map(const fs::path& path) { return read_map(path, files_on_disk(path), projects_of(path)); }

}  // namespace muster::tiles
