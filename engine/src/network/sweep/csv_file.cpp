// Reads the CSV that an earlier run left, and appends to it.
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "network/sweep/csv.hpp"
#include "simulation/os/os.hpp"

namespace muster::sweep {
namespace {

// A file's lines without their ends. An editor may have added a byte-order mark and blank lines.
class LineReader {
 public:
  explicit LineReader(const std::string& path) : path_(path), file_(path, std::ios::binary) {}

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

// The header can take several lines, since a name can hold a line break.
void skip_header(LineReader& lines, std::string header, const std::string& path) {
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
  LineReader lines(path);
  skip_header(lines, header_line(plan), path);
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

CsvFile::CsvFile(std::string path, const Plan& plan,
                 FunctionRef<void(std::uint64_t row, const MatchResult&)> visit)
    : path_(std::move(path)), plan_(&plan), file_(nullptr, [](std::FILE* file) { std::fclose(file); }) {
  open();
  if (!regular_) return;
  read_rows(path_, plan, [&](std::uint64_t row, const MatchResult& result, const std::string& line) {
    visit(row, result);
    has_earlier_rules_ = has_earlier_rules_ || line != row_line(plan, row, result);
    ++rows_;
  });
}

void CsvFile::add(const MatchResult& result) {
  if (!std::exchange(rewritten_, true)) rewrite();
  append(row_line(*plan_, rows_++, result));
}

void CsvFile::finish() {
  if (regular_ && !os::sync_file(file_.get())) fail();
}

void CsvFile::open() {
  file_.reset(std::fopen(path_.c_str(), "ab"));
  if (!file_) fail();
  regular_ = std::filesystem::is_regular_file(path_);
  if (!regular_) return;
  if (writes_to(stdout, path_) || writes_to(stderr, path_))
    throw InputError(path_, "also takes what the program prints", "redirect that to another file");
  if (!os::try_lock_file(file_.get()))
    throw InputError(path_, "is being written by another sweep", "wait for that one, or give another --out");
}

// Writes the header and the rows so far as an unbroken sweep would have, without an editor's changes or a
// half-written row.
void CsvFile::rewrite() {
  if (!regular_ || std::filesystem::is_empty(path_)) return append(header_line(*plan_));
  OutputFile clean(path_);
  clean.write(header_line(*plan_));
  read_rows(path_, *plan_, [&](std::uint64_t row, const MatchResult& result, const std::string& /*line*/) {
    clean.write(row_line(*plan_, row, result));
  });
  clean.commit();
  open();
}

void CsvFile::append(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0)
    fail();
}

void CsvFile::fail() const {
  const int reason = errno;
  throw std::system_error(reason, std::generic_category(), path_ + ": cannot be written");
}

}  // namespace muster::sweep
