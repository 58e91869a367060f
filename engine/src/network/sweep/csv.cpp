#include "network/sweep/csv.hpp"

#include <charconv>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "muster/core/detail/shape.hpp"
#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "network/sweep/csv_reader.hpp"
#include "simulation/os/os.hpp"

namespace muster::sweep {
namespace {

constexpr std::string_view foreign_header =
    "exists, and does not start with this sweep's header, so another sweep or another program has written it";

// The fields that are known before the match is played.
std::string row_opening(const Plan& plan, std::uint64_t row) {
  const Combination& combination = plan.combinations[plan.combination_of(row)];
  std::string text = fmt::format("{},", plan.combination_of(row) + 1);
  for (const Variation::Option& option : combination.options)
    text += (option.is_number ? option.shown : csv_text(option.shown)) + ',';
  for (const std::string& bot : combination.bots) text += csv_text(bot) + ',';
  return text + fmt::format("{},", plan.seed_of(row));
}

std::string result_fields(const Plan& plan, const MatchResult& result) {
  constexpr std::array no_winner{"finished", "lost", "draw"};  // by the number of teams
  std::string text = result.finished ? no_winner[std::min(plan.teams, 2U)] : "unfinished";
  if (result.winner) text = std::to_string(*result.winner);
  text += fmt::format(",{}", result.ticks);
  for (const std::vector<double>& values : result.values) text += fmt::format(",{}", fmt::join(values, ","));
  return text + fmt::format(",{:016x}", result.hash);
}

std::string row_ending(std::uint64_t fingerprint) { return fmt::format(",{:016x}\r\n", fingerprint); }

using Cells = std::vector<std::string>;

Cells cells_of(const std::string& line) {
  std::istringstream stream(line);
  return CsvReader(stream).next();
}

// A spreadsheet may write it with a decimal comma, or in another notation.
std::optional<double> number_in(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  double number = 0;
  return parse_number(NumberType::f64, cell, &number) ? std::optional(number) : std::nullopt;
}

// It may also drop the apostrophe before a formula.
bool says_the_same(const std::string& found, const std::string& written) {
  return same_word(found, written) || '\'' + found == written ||
         (number_in(found) && number_in(found) == number_in(written));
}

struct ReadRow {
  MatchResult result;
  bool has_earlier_rules = false;
};

// Empty unless `row_line` can have made these cells for this row, under the current rules or earlier ones.
std::optional<ReadRow> read_row(const Plan& plan, std::uint64_t row, const Cells& cells) {
  const std::string opening = row_opening(plan, row);
  std::size_t next = cells_of(opening).size();
  const auto take = [&] { return next < cells.size() ? cells[next++] : ""; };
  const auto whole = [](const std::string& cell, double end) {
    const double number = number_in(cell).value_or(-1);
    return number >= 0 && number < end ? std::optional(static_cast<std::uint64_t>(number)) : std::nullopt;
  };
  const std::string outcome = take();
  MatchResult result{!same_word(outcome, "unfinished")};
  if (const auto winner = whole(outcome, plan.teams)) result.winner = static_cast<std::uint32_t>(*winner);
  result.ticks = whole(take(), 0x1p63).value_or(0);
  for (const Metric& metric : plan.metrics) {
    for (double& value : result.values.emplace_back(plan.width(metric)))
      value = number_in(take()).value_or(0);
  }
  const std::string hash = take();
  std::from_chars(hash.data(), hash.data() + hash.size(), result.hash, 16);

  // A field that did not parse is not written back as it was, nor is a hash that was taken for a number.
  if (!same_word(hash, fmt::format("{:016x}", result.hash))) return std::nullopt;
  const auto& fingerprints = plan.combinations[plan.combination_of(row)].fingerprints;
  for (const std::uint64_t fingerprint : fingerprints) {
    if (std::ranges::equal(cells, cells_of(opening + result_fields(plan, result) + row_ending(fingerprint)),
                           says_the_same))
      return ReadRow{result, fingerprint != fingerprints.back()};
  }
  return std::nullopt;
}

// A last row that was cut short is left out.
void read_rows(const std::string& path, const Plan& plan,
               FunctionRef<void(std::uint64_t row, const ReadRow&)> visit) {
  std::ifstream file(std::filesystem::path(path), std::ios::binary);
  CsvReader reader(file);
  const Cells header = cells_of(header_line(plan));
  Cells found = reader.next();
  if (reader.is_unended() && !found.empty() && found.size() <= header.size() &&
      header[found.size() - 1].starts_with(found.back())) {
    found.pop_back();
    found.insert(found.end(), header.begin() + std::ssize(found), header.end());
  }
  if (!found.empty() && !std::ranges::equal(found, header, says_the_same))
    throw InputError(path, foreign_header, start_afresh);
  for (std::uint64_t row = 0; !(found = reader.next()).empty(); ++row) {
    const std::string place = fmt::format("{}:{}", path, reader.line());
    if (row == plan.rows())
      throw InputError(place, "is past the last row of this sweep", "give more --matches, or another --out");
    if (reader.is_unended()) return;
    const std::optional<ReadRow> read = read_row(plan, row, found);
    if (!read) {
      throw InputError(place,
                       "is from other settings, seeds or ticks, or has been edited, or a spreadsheet took "
                       "its hash for a number",
                       start_afresh);
    }
    visit(row, *read);
  }
  if (!file.is_open() || file.bad()) throw InputError(path, "cannot be read", start_afresh);
}

}  // namespace

std::string csv_text(std::string_view text) {
  const bool formula = trimmed(text).find_first_of("=+-@\r") == 0 || text.starts_with('\t');
  std::string field = formula ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  // Some spreadsheets also split at semicolons and tabs.
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::string header_line(const Plan& plan) {
  std::string text = "combination,";
  for (const Variation& variation : plan.request.variations) text += csv_text(variation.key) + ',';
  for (std::size_t team = 0; team < plan.combinations[0].bots.size(); ++team)
    text += fmt::format("bot_{},", team);
  text += "seed,winner,ticks,";
  for (const Metric& metric : plan.metrics) {
    for (const std::string& column : plan.columns(metric)) text += csv_text(column) + ',';
  }
  return text + "hash,settings\r\n";
}

std::string row_line(const Plan& plan, std::uint64_t row, const MatchResult& result) {
  return row_opening(plan, row) + result_fields(plan, result) +
         row_ending(plan.combinations[plan.combination_of(row)].fingerprints.back());
}

CsvFile::CsvFile(std::string path, const Plan& plan,
                 FunctionRef<void(std::uint64_t row, const MatchResult&)> visit)
    : path_(std::move(path)), plan_(&plan), file_(nullptr, [](std::FILE* file) { std::fclose(file); }) {
  open();
  if (!regular_) return;
  read_rows(path_, plan, [&](std::uint64_t row, const ReadRow& read) {
    visit(row, read.result);
    has_earlier_rules_ = has_earlier_rules_ || read.has_earlier_rules;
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
  file_.reset(os::open_file(path_, "ab"));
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
  read_rows(path_, *plan_,
            [&](std::uint64_t row, const ReadRow& read) { clean.write(row_line(*plan_, row, read.result)); });
  if (!os::replaces_open_files) file_.reset();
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
