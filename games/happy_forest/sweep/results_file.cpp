#include "happy_forest/sweep/results_file.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "happy_forest/sweep/rows.hpp"

namespace happy_forest::sweep {

ResultsFile::ResultsFile(std::string path, const Plan& plan, Visit visit)
    : path_(std::move(path)),
      plan_(&plan),
      file_(std::fopen(path_.c_str(), "ab"), [](std::FILE* file) { std::fclose(file); }) {
  if (!file_) fail();
  regular_ = std::filesystem::is_regular_file(path_);
  if (!regular_) return;
  claim();
  read(visit);
}

void ResultsFile::add(const MatchResult& result) {
  if (std::exchange(torn_, false) && ftruncate(fileno(file_.get()), static_cast<off_t>(whole_bytes_)) != 0)
    fail();
  std::string text = rows_ == 0 && whole_bytes_ == 0 ? header_line(*plan_) : "";
  text += row_line(*plan_, rows_++, result);
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0)
    fail();
}

void ResultsFile::finish() {
  if (regular_ && fsync(fileno(file_.get())) != 0) fail();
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

void ResultsFile::read(Visit visit) {
  std::ifstream file(path_, std::ios::binary);
  const std::string header = header_line(*plan_);
  std::string line(header.size(), '\0');
  const auto check_stream = [&] {
    if (!file.is_open() || file.bad()) throw InputError(path_, "cannot be read", start_afresh);
  };
  line.resize(file.read(line.data(), std::ssize(line)).gcount());
  check_stream();
  if (!header.starts_with(line)) {
    throw InputError(
        path_,
        "exists, and does not start with this sweep's header, so it is from another sweep or another program",
        start_afresh);
  }
  torn_ = line != header;
  if (torn_) return;

  whole_bytes_ = header.size();
  while (std::getline(file, line)) {
    const std::string place = fmt::format("{}:{}", path_, rows_ + 2);
    if (rows_ == plan_->rows())
      throw InputError(place, "is past the last row of this sweep", "give more --matches, or another --out");
    torn_ = file.eof();
    if (torn_) break;
    line += '\n';
    const std::optional<MatchResult> result = read_row_line(*plan_, rows_, line);
    if (!result)
      throw InputError(place, "is from other settings, seeds or ticks, or has been edited", start_afresh);
    visit(rows_++, *result);
    whole_bytes_ += line.size();
  }
  check_stream();
}

void ResultsFile::fail() const {
  const int reason = errno;
  throw std::system_error(reason, std::generic_category(), path_ + ": cannot be written");
}

}  // namespace happy_forest::sweep
