// The summary that a finished sweep prints, as a table or as JSON.
#include <cmath>

#include <fmt/core.h>

#include "muster/core/text.hpp"

#include "network/sweep/output.hpp"

namespace muster::sweep {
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

// The types whose own settings are varied, as indices into the plan's metrics.
std::vector<std::size_t> varied_types(const Plan& plan) {
  std::vector<std::size_t> types = plan.types;
  std::erase_if(types, [&](std::size_t type) {
    const std::string prefix = lower_case(plan.options.types.list + '.' + plan.metrics[type].name + '.');
    return std::ranges::none_of(plan.request.variations, [&](const Variation& variation) {
      return (variation.key + '.').starts_with(prefix);
    });
  });
  return types;
}

// A combination's line of the table: each cell with its heading.
void for_each_cell(const Plan& plan, const Combination& combination, const Tally& tally,
                   FunctionRef<void(const std::string& heading, const std::string& cell)> add) {
  for (std::size_t place = 0; place < combination.options.size(); ++place)
    add(plan.request.variations[place].key, combination.options[place].shown);
  for (std::uint32_t team = 0; team < plan.teams; ++team)
    add(fmt::format("team {} wins", team), rate_text(tally.win_rate(team)));
  add(no_winner_heading(plan), std::to_string(tally.draws));
  add("unfinished", std::to_string(tally.unfinished));
  add("minutes", fmt::format("{:.1f}", tally.minutes()[2]));
  for (const auto& [column, mean] : means(plan, tally)) add(column, mean_text(mean));
  for (const std::size_t type : varied_types(plan)) {
    add(plan.metrics[type].name + ' ' + plan.options.types.measure,
        fmt::format("{:.1f}", tally.mean_per_team(type)));
  }
}

void write_combination(JsonWriter& json, const Plan& plan, const Combination& combination,
                       const Tally& tally) {
  json.key("values").array([&] {
    for (const Variation::Option& option : combination.options) json.value(option.shown);
  });
  json.key("teams").array([&] {
    for (std::uint32_t team = 0; team < plan.teams; ++team) {
      json.object([&] {
        if (!combination.bots.empty()) json.field("bots", combination.bots[team]);
        const auto [rate, low, high] = tally.win_rate(team);
        json.field("wins", tally.wins[team]).field("rate", rate).field("low", low).field("high", high);
      });
    }
  });
  json.field("draws", tally.draws).field("unfinished", tally.unfinished);
  json.field("median_minutes", tally.minutes()[2]);
  if (plan.options.show_numbers) {
    json.key("numbers").array([&] {
      for (const Mean& mean : means(plan, tally))
        json.object([&] { json.field("name", mean.column).field("mean", mean.value); });
    });
  }
  if (plan.types.empty()) return;
  const SweepOptions::Types& words = plan.options.types;
  json.key(words.list).array([&] {
    for (const std::size_t type : plan.types) {
      json.object([&] {
        json.field(words.item, plan.metrics[type].name).field(words.measure, tally.mean_per_team(type));
      });
    }
  });
}

}  // namespace

std::vector<Mean> means(const Plan& plan, const Tally& tally) {
  std::vector<Mean> all;
  for (const std::size_t metric : plan.shown_numbers) {
    auto sum = tally.metrics[metric].sums.begin();
    for (const std::string& column : plan.columns(plan.metrics[metric]))
      all.push_back({column, *sum++ / static_cast<double>(tally.matches())});
  }
  return all;
}

std::string mean_text(double mean) {
  return std::abs(mean) >= 10 ? fmt::format("{:.1f}", mean) : fmt::format("{:#.3g}", mean);
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string rate_text(Rate rate) {
  return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * rate.share, 100 * rate.low, 100 * rate.high);
}

std::string extent_text(const Plan& plan) {
  const Request& request = plan.request;
  const std::size_t combinations = plan.combinations.size();
  return fmt::format("{}{}, with {}.", counted(request.matches, "match", "matches"),
                     combinations > 1 ? fmt::format(" for each of {} combinations", combinations) : "",
                     request.matches > 1
                         ? fmt::format("seeds {} to {}", request.first_seed, plan.seed_of(plan.rows() - 1))
                         : fmt::format("seed {}", request.first_seed));
}

std::string summary_text(const Plan& plan, std::span<const Tally> tallies) {
  std::vector<Line> lines(tallies.size() + 1);
  for (std::size_t number = 0; number < tallies.size(); ++number) {
    for_each_cell(plan, plan.combinations[number], tallies[number],
                  [&](const std::string& heading, const std::string& cell) {
                    if (number == 0) lines[0].push_back(heading);
                    lines[number + 1].push_back(cell);
                  });
  }
  std::string text = fmt::format("{}\n\n{}\n{}Minutes: the median.", extent_text(plan), aligned(lines),
                                 plan.teams > 0 ? "In brackets: the 95% confidence interval. " : "");
  if (!plan.shown_numbers.empty()) text += " The numbers after it: the mean.";
  text += varied_types(plan).empty() ? "\n" : ' ' + plan.options.types.note + '\n';
  if (std::ranges::any_of(tallies, [](const Tally& tally) { return tally.unfinished > 0; }))
    text +=
        fmt::format("Unfinished: {} after --ticks {}.\n", plan.options.unfinished, plan.request.max_ticks);
  return text;
}

std::string summary_json(const Plan& plan, std::span<const Tally> tallies) {
  std::string text;
  JsonWriter json([&](std::string_view piece) { text += piece; });
  json.object([&] {
    const Request& request = plan.request;
    json.field("matches", request.matches)
        .field("seed", request.first_seed)
        .field("ticks", request.max_ticks);
    json.key("keys").array([&] {
      for (const Variation& variation : request.variations) json.value(variation.key);
    });
    json.key("combinations").array([&] {
      for (std::size_t number = 0; number < tallies.size(); ++number)
        json.object([&] { write_combination(json, plan, plan.combinations[number], tallies[number]); });
    });
  });
  return text;
}

}  // namespace muster::sweep
