// Writes and parses the lines of the CSV.
#include "network/sweep/csv.hpp"

#include <charconv>

#include <fmt/format.h>

#include "muster/core/text.hpp"

namespace muster::sweep {
namespace {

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

}  // namespace muster::sweep
