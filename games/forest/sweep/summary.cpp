#include "forest/sweep/summary.hpp"

#include <fmt/core.h>

#include "muster/core/text.hpp"

namespace forest::sweep {
namespace {

using Line = std::vector<std::string>;

std::string aligned(const std::vector<Line>& lines) {
  // Padding a text to a width shows how wide fmt takes it to be, which is not its size in bytes.
  const auto width_of = [](const std::string& text) {
    return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size());
  };
  std::vector<std::size_t> widths(lines.front().size());
  for (const Line& line : lines) {
    for (std::size_t column = 0; column < line.size(); ++column)
      widths[column] = std::max(widths[column], width_of(line[column]));
  }
  std::string text;
  for (const Line& line : lines) {
    for (std::size_t column = 0; column < line.size(); ++column)
      text += fmt::format("{}{:>{}}", column == 0 ? "" : "  ", line[column], widths[column]);
    text += '\n';
  }
  return text;
}

/// Both teams buy from the same shop, so a change to a type shows in how much of it they buy.
std::vector<std::size_t> varied_types(const Plan& plan) {
  std::vector<std::size_t> types;
  for (std::size_t type = 0; type < plan.unit_ids.size(); ++type) {
    const std::string prefix = "units." + lower_case(plan.unit_ids[type]) + '.';
    const auto reaches = [&](const Variation& variation) {
      return (variation.key + '.').starts_with(prefix);
    };
    if (std::ranges::any_of(plan.question.variations, reaches)) types.push_back(type);
  }
  return types;
}

void write_rate(JsonWriter& json, Rate rate) {
  json.field("rate", rate.share).field("low", rate.low).field("high", rate.high);
}

void write_combination(JsonWriter& json, const Plan& plan, const Combination& combination,
                       const Tally& tally) {
  json.key("values").array([&] {
    for (const Variation::Option& option : combination.options) json.value(option.shown);
  });
  json.key("teams").array([&] {
    for (std::size_t team = 0; team < team_count; ++team) {
      json.object([&] {
        json.field("bots", combination.bots[team]).field("wins", tally.wins[team]);
        write_rate(json, tally.win_rate(team));
      });
    }
  });
  json.field("draws", tally.draws)
      .field("unfinished", tally.unfinished)
      .field("median_minutes", tally.minutes()[2]);
  json.key("units").array([&] {
    for (std::size_t type = 0; type < plan.unit_ids.size(); ++type)
      json.object([&] { json.field("unit", plan.unit_ids[type]).field("cells", tally.cells_a_team(type)); });
  });
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string rate_text(Rate rate) {
  return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * rate.share, 100 * rate.low, 100 * rate.high);
}

std::string extent_text(const Plan& plan) {
  const Question& question = plan.question;
  const std::size_t combinations = plan.combinations.size();
  return fmt::format("{}{}, with {}.", counted(question.matches, "match", "matches"),
                     combinations > 1 ? fmt::format(" for each of {} combinations", combinations) : "",
                     question.matches > 1
                         ? fmt::format("seeds {} to {}", question.first_seed, plan.seed_of(plan.rows() - 1))
                         : fmt::format("seed {}", question.first_seed));
}

std::string summary_text(const Plan& plan, std::span<const Tally> tallies) {
  const std::vector<std::size_t> types = varied_types(plan);
  std::vector<Line> lines(1);
  for (const Variation& variation : plan.question.variations) lines[0].push_back(variation.key);
  lines[0].insert(lines[0].end(), {"team 0 wins", "team 1 wins", "drawn", "unfinished", "minutes"});
  for (const std::size_t type : types) lines[0].push_back(plan.unit_ids[type] + " cells");

  for (std::size_t number = 0; number < tallies.size(); ++number) {
    const Tally& tally = tallies[number];
    Line& line = lines.emplace_back();
    for (const Variation::Option& option : plan.combinations[number].options) line.push_back(option.shown);
    line.insert(line.end(),
                {rate_text(tally.win_rate(0)), rate_text(tally.win_rate(1)), std::to_string(tally.draws),
                 std::to_string(tally.unfinished), fmt::format("{:.1f}", tally.minutes()[2])});
    for (const std::size_t type : types) line.push_back(fmt::format("{:.1f}", tally.cells_a_team(type)));
  }

  std::string text = fmt::format(
      "{}\n\n{}\nIn brackets: the 95% confidence interval. Minutes: the median.{}\n", extent_text(plan),
      aligned(lines), types.empty() ? "" : " Cells: the mean in a team's last grid.");
  if (std::ranges::any_of(tallies, [](const Tally& tally) { return tally.unfinished > 0; }))
    text += fmt::format("Unfinished: both bases still stood after --ticks {}.\n", plan.question.most_ticks);
  return text;
}

std::string summary_json(const Plan& plan, std::span<const Tally> tallies) {
  std::string text;
  JsonWriter json([&](std::string_view piece) { text += piece; });
  json.object([&] {
    const Question& question = plan.question;
    json.field("matches", question.matches)
        .field("seed", question.first_seed)
        .field("ticks", question.most_ticks);
    json.key("keys").array([&] {
      for (const Variation& variation : question.variations) json.value(variation.key);
    });
    json.key("combinations").array([&] {
      for (std::size_t number = 0; number < tallies.size(); ++number)
        json.object([&] { write_combination(json, plan, plan.combinations[number], tallies[number]); });
    });
  });
  return text;
}

}  // namespace forest::sweep
