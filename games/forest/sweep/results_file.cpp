#include "forest/sweep/results_file.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "forest/sweep/rows.hpp"

namespace forest::sweep {
namespace {

/// A file's lines without their ends. An editor may have added a byte-order mark and blank lines.
class SavedLines {
 public:
  explicit SavedLines(const std::string& path) : path_(path), file_(path, std::ios::binary) {}

  std::optional<std::string_view> next() {
    while (std::getline(file_, line_)) {
      std::string_view line = ++number_ == 1 ? without_byte_order_mark(line_) : line_;
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (!trimmed(line).empty()) return line;
    }
    if (!file_.is_open() || file_.bad()) throw InputError(path_, "cannot be read", start_afresh);
    return std::nullopt;
  }

  bool cut_short() const { return file_.eof(); }
  std::string place() const { return fmt::format("{}:{}", path_, number_); }

 private:
  std::string path_;
  std::ifstream file_;
  std::string line_;
  std::uint64_t number_ = 0;
};

/// It can take several lines, since an id can hold a line break.
void pass_header(SavedLines& lines, std::string header, const std::string& path) {
  std::erase_if(header, [](char letter) { return letter == '\r' || letter == '\n'; });
  for (std::string_view rest = header; !rest.empty();) {
    const std::optional<std::string_view> line = lines.next();
    if (!line) return;
    if (!rest.starts_with(*line)) {
      throw InputError(path,
                       "exists, and does not start with this sweep's header, so another sweep or another "
                       "program has written it",
                       start_afresh);
    }
    rest.remove_prefix(line->size());
  }
}

void read_rows(const std::string& path, const Plan& plan,
               FunctionRef<void(std::uint64_t row, const MatchResult&, const std::string& line)> visit) {
  SavedLines lines(path);
  pass_header(lines, header_line(plan), path);
  for (std::uint64_t row = 0; const std::optional<std::string_view> line = lines.next(); ++row) {
    if (row == plan.rows())
      throw InputError(lines.place(), "is past the last row of this sweep",
                       "give more --matches, or another --out");
    if (lines.cut_short()) return;
    const std::string whole = std::string(*line) + "\r\n";
    const std::optional<MatchResult> result = read_row_line(plan, row, whole);
    if (!result)
      throw InputError(lines.place(), "is from other settings, seeds or ticks, or has been edited",
                       start_afresh);
    visit(row, *result, whole);
  }
}

}  // namespace

ResultsFile::ResultsFile(std::string path, const Plan& plan, Visit visit)
    : path_(std::move(path)), plan_(&plan), file_(nullptr, [](std::FILE* file) { std::fclose(file); }) {
  open();
  if (!regular_) return;
  read_rows(path_, plan, [&](std::uint64_t row, const MatchResult& result, const std::string& line) {
    visit(row, result);
    has_earlier_rules_ = has_earlier_rules_ || line != row_line(plan, row, result);
    ++rows_;
  });
}

void ResultsFile::add(const MatchResult& result) {
  if (!std::exchange(begun_, true)) begin();
  append(row_line(*plan_, rows_++, result));
}

void ResultsFile::finish() {
  if (regular_ && fsync(fileno(file_.get())) != 0) fail();
}

void ResultsFile::open() {
  file_.reset(std::fopen(path_.c_str(), "ab"));
  if (!file_) fail();
  regular_ = std::filesystem::is_regular_file(path_);
  if (regular_) claim();
}

void ResultsFile::claim() {
  for (const char* stream : {"/dev/stdout", "/dev/stderr"}) {
    if (std::error_code closed; std::filesystem::equivalent(path_, stream, closed))
      throw InputError(path_, "also takes what the program prints", "redirect that to another file");
  }
  // Some cluster file systems have no locks, and a sweep must still run there.
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError(path_, "is being written by another sweep", "wait for that one, or give another --out");
}

/// What was there is written again as an unbroken sweep would have written it.
void ResultsFile::begin() {
  if (!regular_ || std::filesystem::is_empty(path_)) return append(header_line(*plan_));
  OutputFile clean(path_);
  clean.write(header_line(*plan_));
  read_rows(path_, *plan_, [&](std::uint64_t row, const MatchResult& result, const std::string& /*line*/) {
    clean.write(row_line(*plan_, row, result));
  });
  clean.commit();
  open();
}

void ResultsFile::append(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0)
    fail();
}

void ResultsFile::fail() const {
  const int reason = errno;
  throw std::system_error(reason, std::generic_category(), path_ + ": cannot be written");
}

}  // namespace forest::sweep
