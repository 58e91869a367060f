#include "network/sweep/csv.hpp"

#include <charconv>
#include <fstream>

#include <fmt/format.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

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

// Empty unless `row_line` can have made this line for this row, under the current rules or earlier ones.
std::optional<MatchResult> read_row_line(const Plan& plan, std::uint64_t row, std::string_view line) {
  const std::string opening = row_opening(plan, row);
  std::string_view rest = line.substr(std::min(opening.size(), line.size()));
  const auto read = [&](auto& number, auto... base) {
    const std::string_view field = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return std::from_chars(field.data(), field.data() + field.size(), number, base...).ec == std::errc{};
  };
  MatchResult result{!rest.starts_with("unfinished")};
  if (std::uint32_t winner = 0; read(winner) && winner < plan.teams) result.winner = winner;
  read(result.ticks);
  for (const Metric& metric : plan.metrics) {
    for (double& value : result.values.emplace_back(plan.width(metric))) read(value);
  }
  read(result.hash, 16);

  // A field that did not parse is not written back as it was.
  const std::string written = opening + result_fields(plan, result);
  for (const std::uint64_t fingerprint : plan.combinations[plan.combination_of(row)].fingerprints) {
    if (line == written + row_ending(fingerprint)) return result;
  }
  return std::nullopt;
}

// An editor may have added a byte-order mark and blank lines. A last row that was cut short is left out.
void read_rows(const std::string& path, const Plan& plan,
               FunctionRef<void(std::uint64_t row, const MatchResult&, const std::string& line)> visit) {
  // The part that is yet to be read. The header can take several lines, since a name can hold a line break.
  std::string header = header_line(plan);
  std::erase_if(header, [](char letter) { return letter == '\r' || letter == '\n'; });
  std::ifstream file(path, std::ios::binary);
  std::string line;
  for (std::uint64_t number = 1, row = 0; std::getline(file, line); ++number) {
    if (number == 1) line = without_byte_order_mark(line);
    if (line.ends_with('\r')) line.pop_back();
    if (trimmed(line).empty()) continue;
    if (!header.empty()) {
      if (!header.starts_with(line)) throw InputError(path, foreign_header, start_afresh);
      header.erase(0, line.size());
      continue;
    }
    const std::string place = fmt::format("{}:{}", path, number);
    if (row == plan.rows())
      throw InputError(place, "is past the last row of this sweep", "give more --matches, or another --out");
    if (file.eof()) return;
    const std::optional<MatchResult> result = read_row_line(plan, row, line += "\r\n");
    if (!result)
      throw InputError(place, "is from other settings, seeds or ticks, or has been edited", start_afresh);
    visit(row++, *result, line);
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
