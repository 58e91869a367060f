// The operating-system interface on Windows 10 and later. Narrow strings are UTF-8.
#include <array>
#include <atomic>
#include <cerrno>

// clang-format off
#include <windows.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>
// clang-format on

#include "simulation/os/os.hpp"

namespace muster::os {

namespace fs = std::filesystem;

namespace {

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), 0);
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                                    static_cast<int>(result.size())));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), 0);
  result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                                    static_cast<int>(result.size()), nullptr, nullptr));
  return result;
}

void set_errno() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: errno = EBUSY; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_INVALID_NAME: errno = EINVAL; break;
    default: errno = EIO;
  }
}

// Others may read, write, rename and remove the file meanwhile, as they may on Linux. Null after a failure.
HANDLE open_handle(const fs::path& path, DWORD access, DWORD disposition,
                   DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  HANDLE handle = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, disposition, flags, nullptr);
  if (handle != INVALID_HANDLE_VALUE) return handle;
  set_errno();
  return nullptr;
}

std::FILE* stream_on(HANDLE handle, const char* mode) {
  if (handle == nullptr) return nullptr;
  const int flags = _O_BINARY | (*mode == 'r' ? _O_RDONLY : 0) | (*mode == 'a' ? _O_APPEND : 0);
  return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), flags), mode);
}

HANDLE handle_of(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

std::optional<FileId> id_of_handle(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &about) == 0)
    return std::nullopt;
  return FileId{about.dwVolumeSerialNumber, std::uint64_t{about.nFileIndexHigh} << 32U | about.nFileIndexLow};
}

// A lock here keeps out readers too, so it is on a byte that no file has.
OVERLAPPED locked_byte() {
  OVERLAPPED place{};
  place.OffsetHigh = 0x7fffffff;
  return place;
}

bool lock_handle(HANDLE handle, DWORD flags) {
  OVERLAPPED place = locked_byte();
  return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place) != 0;
}

bool is_open(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

// No file has it, since a volume's number has 32 bits.
constexpr FileId standard_output_id{UINT64_MAX, 1};

std::atomic<bool> has_reader_of_errors = true;

}  // namespace

// ---- Memory

// There are no huge pages without a privilege, so no alignment beyond the system's own is worth its waste.
std::byte* map_pages(std::size_t size, std::size_t /*alignment*/) {
  void* start = VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (start == nullptr) throw std::bad_alloc();
  return static_cast<std::byte*>(start);
}

void unmap_pages(std::byte* start, std::size_t /*size*/) { VirtualFree(start, 0, MEM_RELEASE); }

// ---- Files

std::optional<FileId> file_id(const fs::path& path) {
  if (path == standard_output_path()) return file_id(stdout);
  HANDLE handle = open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (handle == nullptr) return std::nullopt;
  const FileId id = id_of_handle(handle).value_or(FileId{UINT64_MAX, hash_value(path) | 2U});
  CloseHandle(handle);
  return id;
}

std::optional<FileId> file_id(std::FILE* file) {
  const std::optional<FileId> id = id_of_handle(handle_of(file));
  return !id && file == stdout ? standard_output_id : id;
}

bool may_write(const fs::path& path) { return _waccess(path.c_str(), 2) == 0; }

std::FILE* open_file(const fs::path& path, const char* mode) {
  if (*mode == 'r') return stream_on(open_handle(path, GENERIC_READ, OPEN_EXISTING), mode);
  return stream_on(open_handle(path, GENERIC_WRITE, *mode == 'a' ? OPEN_ALWAYS : CREATE_ALWAYS), mode);
}

std::FILE* create_file(const fs::path& path) {
  return stream_on(open_handle(path, GENERIC_WRITE, CREATE_NEW), "wb");
}

std::FILE* duplicate(std::FILE* stream) { return _fdopen(_dup(_fileno(stream)), "wb"); }

// A new file takes them from its folder.
void copy_permissions(const fs::path& /*model*/, std::FILE* /*file*/) {}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// A virus scanner or an indexer may have the old file open for a moment.
bool replace_file(const fs::path& from, const fs::path& to) {
  constexpr int most_tries = 20;
  for (int tries = 1;
       MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    set_errno();
    if (tries == most_tries || (errno != EACCES && errno != EBUSY)) return false;
    Sleep(25);
  }
  return true;
}

bool sync_folder(const fs::path& /*folder*/) { return true; }  // `replace_file` has waited

void lock_file(std::FILE* file) { lock_handle(handle_of(file), 0); }

bool try_lock_file(std::FILE* file) {
  return lock_handle(handle_of(file), LOCKFILE_FAIL_IMMEDIATELY) || GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock_file(std::FILE* file) {
  OVERLAPPED place = locked_byte();
  UnlockFileEx(handle_of(file), 0, 1, 0, &place);
}

void remove_if_unlocked(const fs::path& path) {
  HANDLE handle = open_handle(path, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
  if (handle == nullptr) return;
  if (lock_handle(handle, LOCKFILE_FAIL_IMMEDIATELY) && id_of_handle(handle) == file_id(path))
    DeleteFileW(path.c_str());
  CloseHandle(handle);
}

std::optional<fs::path> data_folder() {
  if (fs::path named = wide(environment_variable("APPDATA")); named.is_absolute()) return named;
  std::array<wchar_t, MAX_PATH> known{};
  if (FAILED(SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, 0, known.data()))) return std::nullopt;
  return known.data();
}

// ---- The machine and the process

// A caller that has made its own arguments keeps them.
std::vector<std::string> program_arguments(std::span<const char* const> given) {
  std::vector<std::string> arguments(given.begin(), given.end());
  int count = 0;
  wchar_t** const found = CommandLineToArgvW(GetCommandLineW(), &count);
  if (found != nullptr && given.data() == __argv && count == __argc) {
    for (int index = 0; index < count; ++index) arguments[index] = narrow(found[index]);
  }
  LocalFree(found);
  return arguments;
}

fs::path program_path() {
  std::wstring path(32768, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::string host_name() { return environment_variable("COMPUTERNAME"); }

std::uint64_t process_id() { return GetCurrentProcessId(); }

std::string environment_variable(const char* name) {
  std::wstring value(GetEnvironmentVariableW(wide(name).c_str(), nullptr, 0), 0);
  value.resize(GetEnvironmentVariableW(wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
  return narrow(value);
}

std::vector<std::uint32_t> allowed_cores() {
  DWORD_PTR allowed = 1;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  std::vector<std::uint32_t> cores;
  for (std::uint32_t core = 0; allowed != 0; ++core, allowed >>= 1U) {
    if ((allowed & 1U) != 0) cores.push_back(core);
  }
  return cores;
}

std::vector<CpuQuota> cpu_quotas(const fs::path& /*root*/) { return {}; }

// ---- Standard streams

fs::path standard_output_path() { return "CONOUT$"; }

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

// A game is linked without a console, so that none opens behind it.
void hold_standard_streams() {
  const std::array streams{std::pair(stdout, is_open(STD_OUTPUT_HANDLE)),
                           std::pair(stderr, is_open(STD_ERROR_HANDLE))};
  const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetConsoleWindow() != nullptr;
  has_reader_of_errors = has_console || streams[1].second;
  for (const auto& [stream, is_redirected] : streams) {
    if (!is_redirected) static_cast<void>(std::freopen(has_console ? "CONOUT$" : "NUL", "w", stream));
    if (!is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  if (has_console) SetConsoleOutputCP(CP_UTF8);
}

void show_failure(const char* program, const char* message) noexcept {
  if (has_reader_of_errors) return;
  std::array<std::array<wchar_t, 2048>, 2> texts{};
  MultiByteToWideChar(CP_UTF8, 0, program, -1, texts[0].data(), 2047);
  MultiByteToWideChar(CP_UTF8, 0, message, -1, texts[1].data(), 2047);
  MessageBoxW(nullptr, texts[1].data(), texts[0].data(), MB_ICONERROR);
}

// No library here writes to it unasked.
MutedStandardError::MutedStandardError() : saved_(-1) {}
MutedStandardError::~MutedStandardError() = default;

// ---- Signals

namespace {

std::atomic<DWORD> first_event = MAXDWORD;
std::atomic<ULONGLONG> first_event_time = 0;

BOOL WINAPI note_event(DWORD event) {
  if (first_event != MAXDWORD) return GetTickCount64() - first_event_time <= 2000;
  first_event_time = GetTickCount64();
  first_event = event;
  // Once this returns from the closing of the console, the process is ended.
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

StopSignals::StopSignals() {
  first_event = MAXDWORD;
  SetConsoleCtrlHandler(note_event, TRUE);
}

StopSignals::~StopSignals() { SetConsoleCtrlHandler(note_event, FALSE); }

std::optional<std::string_view> StopSignals::received() {
  if (first_event == MAXDWORD) return std::nullopt;
  return first_event == CTRL_CLOSE_EVENT ? "the closing of its console" : "Ctrl-C";
}

}  // namespace muster::os
