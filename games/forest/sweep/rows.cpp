#include "forest/sweep/rows.hpp"

#include <charconv>

#include <fmt/core.h>

#include "muster/core/text.hpp"

namespace forest::sweep {
namespace {

/// By Side, and then for a match that did not end.
constexpr std::array<std::string_view, 4> winner_names{"0", "1", "draw", "unfinished"};

std::string row_opening(const Plan& plan, std::uint64_t row) {
  const Combination& combination = plan.combinations[plan.combination_of(row)];
  std::string text = fmt::format("{},", plan.combination_of(row) + 1);
  for (const Variation::Option& option : combination.options)
    text += (option.is_number ? option.shown : csv_text(option.shown)) + ',';
  return text + fmt::format("{},{},{},", combination.bots[0], combination.bots[1], plan.seed_of(row));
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

std::string result_fields(const MatchResult& result) {
  const std::string_view winner =
      result.ended ? winner_names[static_cast<std::size_t>(result.winner)] : winner_names.back();
  std::string text =
      fmt::format("{},{},{},{}", winner, result.ticks, result.base_health[0], result.base_health[1]);
  for (const auto& cells : result.cells) text += fmt::format(",{},{}", cells[0], cells[1]);
  return text + fmt::format(",{:016x}", result.hash);
}

std::optional<MatchResult> read_result_fields(std::string_view fields, std::size_t types) {
  auto next = [rest = fields]() mutable {
    const std::string_view field = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return field;
  };
  // A field that does not parse is not written back as it was, which the last line finds.
  const auto read = [](std::string_view field, auto& number, auto... base) {
    std::from_chars(field.begin(), field.end(), number, base...);
  };
  MatchResult result;
  const auto winner = std::ranges::find(winner_names, next()) - winner_names.begin();
  result.ended = winner <= static_cast<int>(Side::neither);
  if (result.ended) result.winner = static_cast<Side>(winner);
  read(next(), result.ticks);
  for (float& health : result.base_health) read(next(), health);
  result.cells.resize(types);
  for (auto& teams : result.cells) {
    for (std::uint32_t& cells : teams) read(next(), cells);
  }
  read(next(), result.hash, 16);
  return result_fields(result) == fields ? std::optional(std::move(result)) : std::nullopt;
}

std::string header_line(const Plan& plan) {
  std::string text = "combination,";
  for (const Variation& variation : plan.question.variations) text += csv_text(variation.key) + ',';
  text += "bot_0,bot_1,seed,winner,ticks,base_0,base_1,";
  for (const std::string& id : plan.unit_ids) {
    for (std::uint32_t team = 0; team < team_count; ++team)
      text += csv_text(fmt::format("cells_{}_{}", team, id)) + ',';
  }
  return text + "hash,settings\r\n";
}

std::string row_line(const Plan& plan, std::uint64_t row, const MatchResult& result) {
  return row_opening(plan, row) + result_fields(result) +
         row_ending(plan.combinations[plan.combination_of(row)].fingerprint);
}

std::optional<MatchResult> read_row_line(const Plan& plan, std::uint64_t row, std::string_view line) {
  const std::string opening = row_opening(plan, row);
  const Combination& combination = plan.combinations[plan.combination_of(row)];
  if (!line.starts_with(opening)) return std::nullopt;
  line.remove_prefix(opening.size());
  const auto ends_line = [&](std::uint64_t fingerprint) { return line.ends_with(row_ending(fingerprint)); };
  if (!ends_line(combination.fingerprint) &&
      std::ranges::none_of(combination.earlier_fingerprints, ends_line))
    return std::nullopt;
  line.remove_suffix(row_ending(0).size());
  return read_result_fields(line, plan.unit_ids.size());
}

}  // namespace forest::sweep
