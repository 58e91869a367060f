#include "muster/core/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <mutex>
#include <set>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "muster/core/error.hpp"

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

bool same_inode(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool is_open_as(int descriptor, const fs::path& path) {
  struct stat open {};
  struct stat named {};
  return fstat(descriptor, &open) == 0 && stat(path.c_str(), &named) == 0 && same_inode(open, named);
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
    const std::string name = next->path().filename();
    if (!name.starts_with(draft_start) || !name.ends_with(draft_end)) continue;
    const int draft = open(next->path().c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (draft < 0) continue;
    if (flock(draft, LOCK_EX | LOCK_NB) == 0 && is_open_as(draft, next->path())) unlink(next->path().c_str());
    close(draft);
  }
}

// Until then a power cut can undo a rename. Some file systems cannot do it, and need not.
bool sync_folder(const fs::path& folder) {
  const File opened(std::fopen(folder.c_str(), "re"));
  return !opened || fsync(fileno(opened.get())) == 0 || errno == EINVAL;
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
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw unreadable();
  note_input(path);

  const auto too_large = [&] {
    return InputError(path.string(), "is too large", fmt::format("the limit is {} bytes", limit));
  };
  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size) {
    if (size > limit) throw too_large();
    bytes.reserve(size);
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
  struct stat first {};
  struct stat second {};
  if (stat(a.c_str(), &first) == 0 && stat(b.c_str(), &second) == 0) return same_inode(first, second);
  const fs::path one = followed(a);
  const fs::path other = followed(b);
  std::error_code missing;
  return one.filename() == other.filename() && equivalent(one.parent_path(), other.parent_path(), missing);
}

bool writes_to(std::FILE* stream, const fs::path& path) { return is_open_as(fileno(stream), path); }

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  struct stat earlier {};
  const bool exists = stat(path_.c_str(), &earlier) == 0;
  if (!exists && errno != ENOENT) fail();
  if (std::FILE* stream = writes_to(stdout, path_) ? stdout : stderr; writes_to(stream, path_)) {
    // Replacing the file would lose all else that is printed to it.
    std::fflush(stream);
    file_.reset(fdopen(dup(fileno(stream)), "wb"));
  } else if (exists && !S_ISREG(earlier.st_mode)) {
    file_.reset(std::fopen(path_.c_str(), "wb"));
  } else {
    // A rename would replace a read-only file, and root may write to one.
    if (exists && (earlier.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) fail_to_write(path_, EACCES);
    if (exists && access(path_.c_str(), W_OK) != 0) fail();
    destination_ = followed(path_);
    open_draft();
  }
  if (!file_) fail();
  if (draft_.empty() || !exists) return;
  // Only root can give a file away, and not every file system has these.
  std::ignore = fchown(fileno(file_.get()), earlier.st_uid, earlier.st_gid);
  fchmod(fileno(file_.get()), earlier.st_mode & ACCESSPERMS);
}

void OutputFile::require_writable(const fs::path& path) {
  std::error_code unknown;
  if (!is_fifo(path, unknown)) {
    const OutputFile trial(path);
  } else if (access(path.c_str(), W_OK) != 0) {  // opening and closing it would send its reader away
    fail_to_write(path, errno);
  }
}

// The draft is always a new file, so two writers never share one. Its name does not contain the
// destination's, which may be as long as a name can be.
void OutputFile::open_draft() {
  remove_abandoned_drafts(destination_.parent_path());
  for (unsigned attempt = 0; !file_; ++attempt) {
    draft_ = destination_.parent_path() / fmt::format("{}{}-{}{}", draft_start, getpid(), attempt, draft_end);
    file_.reset(std::fopen(draft_.c_str(), "wbxe"));
    if (!file_ && errno != EEXIST) fail();
    if (!file_) continue;
    // Another writer may have taken it for abandoned before it was locked.
    flock(fileno(file_.get()), LOCK_EX);
    if (!is_open_as(fileno(file_.get()), draft_)) file_.reset();
  }
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) std::remove(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void OutputFile::commit() {
  errno = EIO;  // the reason given if it was an earlier write that failed
  if (std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0) fail();
  if (draft_.empty()) return;
  if (fsync(fileno(file_.get())) != 0 || std::rename(draft_.c_str(), destination_.c_str()) != 0) fail();
  draft_.clear();
  flock(fileno(file_.get()), LOCK_UN);
  if (!sync_folder(destination_.parent_path())) fail();
}

void OutputFile::fail() const { fail_to_write(path_, errno); }

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace muster
