// All that the engine needs of the operating system, apart from sockets and what SDL provides. Each platform
// has one source file that defines these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace muster::os {

// ---- Memory

// Memory straight from the system, in huge pages if it has them. It starts at a multiple of `alignment`,
// which must be a whole number of pages and divide `size`. Throws std::bad_alloc.
std::byte* map_pages(std::size_t size, std::size_t alignment);
void unmap_pages(std::byte* start, std::size_t size);

// ---- Files. Where null or false means failure, `errno` has the reason.

// The same for every name of a file, pipe or device.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t number = 0;
  bool operator==(const FileId&) const = default;
};

// Empty if there is no such file. Links are followed.
std::optional<FileId> file_id(const std::filesystem::path& path);
std::optional<FileId> file_id(std::FILE* file);

bool may_write(const std::filesystem::path& path);

// As fopen, with "rb", "wb" or "ab".
std::FILE* open_file(const std::filesystem::path& path, const char* mode);

// Opens a new file for writing. Fails with EEXIST if the name is taken.
std::FILE* create_file(const std::filesystem::path& path);

// A second stream that writes where `stream` does, and can be closed without it.
std::FILE* duplicate(std::FILE* stream);

// Gives `file` the owner and permissions of `model`, as far as the system allows.
void copy_permissions(const std::filesystem::path& model, std::FILE* file);

// Waits until what has been flushed to the file is on the disk.
bool sync_file(std::FILE* file);

#if defined(_WIN32)
inline constexpr bool replaces_open_files = false;
#else
inline constexpr bool replaces_open_files = true;
#endif

// Renames in one step, so that `to` is always either the old file or the new one.
bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

// Waits until a renaming in the folder would outlast a power cut.
bool sync_folder(const std::filesystem::path& folder);

// A lock keeps out only those who also ask for it, and ends when the file is closed or its process dies.
// `try_lock_file` is false only if another holds the lock, so it is true on a file system that has none.
void lock_file(std::FILE* file);
bool try_lock_file(std::FILE* file);
void unlock_file(std::FILE* file);

// Leaves the file unless it is certain that nobody holds its lock. Links are not followed.
void remove_if_unlocked(const std::filesystem::path& path);

// Where programs keep their folders of the user's data. Empty if the environment names no such place.
std::optional<std::filesystem::path> data_folder();

// ---- The machine and the process

// In UTF-8, which those of `main` are not on Windows.
std::vector<std::string> program_arguments(std::span<const char* const> given);

std::filesystem::path program_path();
std::string host_name();
std::uint64_t process_id();

// Empty if it is not set.
std::string environment_variable(const char* name);

// The numbers of the cores that this process may run on.
std::vector<std::uint32_t> allowed_cores();

// A limit on processor time, as a container has.
struct CpuQuota {
  std::uint64_t group = 0;  // The same for all of a host's processes that share this quota.
  unsigned cores = 0;       // Rounded up.
};

// Every quota that holds for this process. What cannot be read counts as no limit. Tests give another `root`
// for the system's files.
std::vector<CpuQuota> cpu_quotas(const std::filesystem::path& root = "/");

// ---- Standard streams

// The name under which standard output can be opened as a file.
std::filesystem::path standard_output_path();

bool is_terminal(std::FILE* stream);

// A standard stream that is closed would become the next file that is opened. This fills its place with one
// that takes no output. On Windows it joins the console that the program was started from, if any.
void hold_standard_streams();

// For the error that ends the program: shows it where nobody reads standard error.
void show_failure(const char* program, const char* message) noexcept;

// Discards what is written to standard error while it exists.
class MutedStandardError {
 public:
  MutedStandardError();
  MutedStandardError(const MutedStandardError&) = delete;
  MutedStandardError& operator=(const MutedStandardError&) = delete;
  ~MutedStandardError();

 private:
  int saved_;
};

// ---- Signals

// While it exists, SIGINT, SIGTERM and SIGHUP only ask the program to stop, and writing to a closed pipe
// fails instead of ending it. A signal that the program already ignores or handles is left alone. Another
// that comes two seconds after the first ends a program that is stuck.
class StopSignals {
 public:
  StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();

  // The name of the first that has come, such as "SIGTERM".
  static std::optional<std::string_view> received();

 private:
  std::vector<int> taken_over_;
};

}  // namespace muster::os
