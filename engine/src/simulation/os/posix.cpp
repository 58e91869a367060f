// The part of the operating-system interface that Linux and Emscripten share.
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "simulation/os/os.hpp"

namespace muster::os {

namespace fs = std::filesystem;

// ---- Files

namespace {

std::optional<FileId> id_of_descriptor(int descriptor) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

}  // namespace

std::optional<FileId> file_id(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

std::optional<FileId> file_id(std::FILE* file) { return id_of_descriptor(fileno(file)); }

bool may_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

std::FILE* open_file(const fs::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

std::FILE* create_file(const fs::path& path) { return std::fopen(path.c_str(), "wbxe"); }

std::FILE* duplicate(std::FILE* stream) { return fdopen(dup(fileno(stream)), "wb"); }

void copy_permissions(const fs::path& model, std::FILE* file) {
  struct stat status {};
  if (stat(model.c_str(), &status) != 0) return;
  // Only root can give a file away, and not every file system has these.
  std::ignore = fchown(fileno(file), status.st_uid, status.st_gid);
  fchmod(fileno(file), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }

bool replace_file(const fs::path& from, const fs::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool sync_folder(const fs::path& folder) {
  const int opened = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0) return true;
  const bool synced = fsync(opened) == 0 || errno == EINVAL;  // some file systems cannot, and need not
  close(opened);
  return synced;
}

void lock_file(std::FILE* file) { flock(fileno(file), LOCK_EX); }

bool try_lock_file(std::FILE* file) {
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void unlock_file(std::FILE* file) { flock(fileno(file), LOCK_UN); }

void remove_if_unlocked(const fs::path& path) {
  const int opened = open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (opened < 0) return;
  // Between the opening and the locking, the name may have passed to another file.
  if (flock(opened, LOCK_EX | LOCK_NB) == 0 && id_of_descriptor(opened) == file_id(path))
    unlink(path.c_str());
  close(opened);
}

// ---- The machine and the process

std::vector<std::string> program_arguments(std::span<const char* const> given) {
  return {given.begin(), given.end()};
}

std::string host_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  gethostname(name.data(), HOST_NAME_MAX);
  return name.data();
}

std::uint64_t process_id() { return getpid(); }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the engine sets none
  return value != nullptr ? value : "";
}

// ---- Standard streams

fs::path standard_output_path() { return "/dev/stdout"; }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void hold_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/", O_RDONLY);  // which takes the lowest free number
  }
}

MutedStandardError::MutedStandardError() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
  if (saved_ < 0) return;
  std::fflush(stderr);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (nowhere < 0) return;
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

MutedStandardError::~MutedStandardError() {
  if (saved_ < 0) return;
  std::fflush(stderr);
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

}  // namespace muster::os
