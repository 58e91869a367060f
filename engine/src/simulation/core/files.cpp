#include "muster/core/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <mutex>
#include <set>
#include <system_error>

#include <fmt/core.h>

#include "muster/core/error.hpp"

#include "simulation/os/os.hpp"

namespace muster {

namespace fs = std::filesystem;

namespace {

using File = std::unique_ptr<std::FILE, detail::CloseFile>;

constexpr std::string_view draft_start = ".muster-";
constexpr std::string_view draft_end = ".part";

// Inputs name other inputs, as a map does its images, so only their reader knows them all.
struct FilesRead {
  std::mutex mutex;
  std::set<fs::path> paths;
};

FilesRead& files_read() {
  static FilesRead read;
  return read;
}

/// Where a new file of this name would lie, even by way of a link to nothing.
fs::path followed(fs::path path) {
  constexpr int most_links = 40;
  std::error_code unknown;
  for (int links = 0; links < most_links && is_symlink(path, unknown); ++links)
    path = path.parent_path() / read_symlink(path, unknown);
  const fs::path whole = weakly_canonical(absolute(path, unknown), unknown);
  return unknown ? path : whole;
}

// A writer holds the lock of its draft, so one that can be locked was left by a program that was killed.
void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code unreadable;
  for (fs::directory_iterator next(folder, unreadable), end; next != end; next.increment(unreadable)) {
    const std::string name = next->path().filename().string();
    if (name.starts_with(draft_start) && name.ends_with(draft_end)) os::remove_if_unlocked(next->path());
  }
}

[[noreturn]] void fail_to_write(const fs::path& path, int reason) {
  throw std::system_error(reason, std::generic_category(), path.string() + ": cannot be written");
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto unreadable = [&] {
    const std::string reason = std::generic_category().message(errno);
    return InputError(path.string(), "cannot be read: " + reason, "give the path of a readable file");
  };
  const File file(os::open_file(path, "rb"));
  if (!file) throw unreadable();
  note_input(path);

  const auto too_large = [&] {
    return InputError(path.string(), "is too large", fmt::format("the limit is {} bytes", limit));
  };
  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size) {
    if (size > limit) throw too_large();
    bytes.reserve(static_cast<std::size_t>(size));
  }
  std::array<char, 65536> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw unreadable();
    if (bytes.size() + count > limit) throw too_large();
    bytes.append(block.data(), count);
  }
  return bytes;
}

void note_input(const fs::path& path) {
  const std::scoped_lock lock(files_read().mutex);
  files_read().paths.insert(followed(path));
}

bool is_input(const fs::path& path) {
  const std::scoped_lock lock(files_read().mutex);
  return std::ranges::any_of(files_read().paths, [&](const fs::path& read) { return same_file(read, path); });
}

bool same_file(const fs::path& a, const fs::path& b) {
  if (const auto first = os::file_id(a), second = os::file_id(b); first && second) return first == second;
  const fs::path one = followed(a);
  const fs::path other = followed(b);
  std::error_code missing;
  return one.filename() == other.filename() && equivalent(one.parent_path(), other.parent_path(), missing);
}

bool writes_to(std::FILE* stream, const fs::path& path) {
  const std::optional<os::FileId> open = os::file_id(stream);
  return open && open == os::file_id(path);
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  const bool exists = os::file_id(path_).has_value();
  if (!exists && errno != ENOENT) fail();
  std::error_code unknown;
  const fs::file_status earlier = status(path_, unknown);
  if (std::FILE* stream = writes_to(stdout, path_) ? stdout : stderr; writes_to(stream, path_)) {
    // Replacing the file would lose all else that is printed to it.
    std::fflush(stream);
    file_.reset(os::duplicate(stream));
  } else if (exists && !is_regular_file(earlier)) {
    file_.reset(os::open_file(path_, "wb"));
  } else {
    // A rename would replace a read-only file, and root may write to one.
    constexpr fs::perms writers = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (exists && (earlier.permissions() & writers) == fs::perms::none) fail_to_write(path_, EACCES);
    if (exists && !os::may_write(path_)) fail();
    destination_ = followed(path_);
    open_draft();
  }
  if (!file_) fail();
  if (exists && !draft_.empty()) os::copy_permissions(path_, file_.get());
}

void OutputFile::require_writable(const fs::path& path) {
  std::error_code unknown;
  if (!is_fifo(path, unknown)) {
    const OutputFile trial(path);
  } else if (!os::may_write(path)) {  // opening and closing it would send its reader away
    fail_to_write(path, errno);
  }
}

// The draft is always a new file, so two writers never share one. Its name does not contain the
// destination's, which may be as long as a name can be.
void OutputFile::open_draft() {
  remove_abandoned_drafts(destination_.parent_path());
  for (unsigned attempt = 0; !file_; ++attempt) {
    draft_ = destination_.parent_path() /
             fmt::format("{}{}-{}{}", draft_start, os::process_id(), attempt, draft_end);
    file_.reset(os::create_file(draft_));
    if (!file_ && errno != EEXIST) fail();
    if (!file_) continue;
    // Another writer may have taken it for abandoned before it was locked.
    os::lock_file(file_.get());
    if (!writes_to(file_.get(), draft_)) file_.reset();
  }
}

OutputFile::~OutputFile() {
  if (std::error_code gone; !draft_.empty()) fs::remove(draft_, gone);
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void OutputFile::commit() {
  errno = EIO;  // the reason given if it was an earlier write that failed
  if (std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0) fail();
  if (draft_.empty()) return;
  if (!os::sync_file(file_.get()) || !os::replace_file(draft_, destination_)) fail();
  draft_.clear();
  os::unlock_file(file_.get());
  if (!os::sync_folder(destination_.parent_path())) fail();
}

void OutputFile::fail() const { fail_to_write(path_, errno); }

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

fs::path data_file(std::string_view name) { return os::program_path().parent_path() / "data" / name; }

std::optional<fs::path> user_data_folder(std::string_view program) {
  const std::optional<fs::path> folder = os::data_folder();
  return folder ? std::optional(*folder / program) : std::nullopt;
}

}  // namespace muster
