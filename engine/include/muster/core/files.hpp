// Users' files: reading them with a size limit, writing them without ever leaving half of one, where they are
// kept, and noticing when one changes.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace muster {

/// The bytes of a file or a pipe. Throws InputError if it cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// For a file that may be read later. `read_file` notes its own.
void note_input(const std::filesystem::path& path);

/// Whether the file has been noted so, under any of its names.
bool is_input(const std::filesystem::path& path);

/// Whether writing to one would write to the other, however they are spelled or linked. They need not exist.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Whether `path` is the file, pipe or device that `stream` writes to.
bool writes_to(std::FILE* stream, const std::filesystem::path& path);

namespace detail {
struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
}  // namespace detail

/// A file that takes the place of `path` only at `commit`. Until then, and after any failure, an earlier file
/// there stays whole. Links are followed, and a read-only file is refused. A device, a pipe, or the file that
/// standard output or error goes to is written directly. Failures throw std::system_error.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Throws what making one would, and changes nothing.
  static void require_writable(const std::filesystem::path& path);

  void write(std::string_view bytes);

  /// What is written after this goes on the end of the file, and reaches it at the next `commit`.
  void commit();

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path destination_;  // `path_` with links followed
  std::filesystem::path draft_;        // empty when writing directly, and once committed
  std::unique_ptr<std::FILE, detail::CloseFile> file_;
};

/// Replaces `path` with `bytes`, through an OutputFile.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// `program` inside $XDG_DATA_HOME or ~/.local/share, and on Windows inside %APPDATA%. It may not exist yet.
/// Empty if the environment names neither place.
std::optional<std::filesystem::path> user_data_folder(std::string_view program);

/// A file of the game's own, in the folder `data` beside the running program, where `muster_pack` puts it.
std::filesystem::path data_file(std::string_view name);

/// Notices when a file has been saved, so that a running game can reload it.
class FileWatch {
 public:
  explicit FileWatch(std::filesystem::path path) : path_(std::move(path)), seen_(stamp()), reported_(seen_) {}

  /// Call it once a frame. It looks five times a second, and is true once for each change, when the file has
  /// stayed the same between two looks: an editor may take several steps to save it.
  bool changed(float frame_seconds) {
    constexpr float period = 0.2F;
    waited_ += frame_seconds;
    if (waited_ < period) return false;
    waited_ = 0;
    const Stamp now = stamp();
    return std::exchange(seen_, now) == now && std::exchange(reported_, now) != now;
  }

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  Stamp stamp() const {
    std::error_code missing;  // which gives a stamp of its own
    return {last_write_time(path_, missing), file_size(path_, missing)};
  }

  std::filesystem::path path_;
  Stamp seen_;
  Stamp reported_;
  float waited_ = 0;
};

}  // namespace muster
