#include "forest/sweep/report.hpp"

#include "forest/sweep/charts.hpp"
#include "forest/sweep/summary.hpp"

namespace muster::embedded {
std::string_view sweep_report_style();
}  // namespace muster::embedded

namespace forest::sweep {
namespace {

Html section(std::string_view title, const Html& explanation, const Html& content) {
  return html("<section>\n<h2>{}</h2>\n<p>{}</p>\n{}</section>\n", title, explanation, content);
}

Html table(std::string_view kind, const Html& head, const Html& rows) {
  return html(
      "<div class=\"wide\"><table "
      "class=\"{}\">\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
      kind, head, rows);
}

Html headings(std::span<const std::string> names) {
  Html cells;
  for (const std::string& name : names) cells += html(R"(<th scope="col">{}</th>)", name);
  return cells;
}

/// A row for each combination: its values, and then its `cells`.
Html by_combination(const Plan& plan, std::string_view kind, const Html& head,
                    FunctionRef<Html(std::size_t)> cells) {
  Html keys;
  for (const Variation& variation : plan.question.variations)
    keys += html(R"(<th scope="col" class="label">{}</th>)", variation.key);
  Html rows;
  for (std::size_t number = 0; number < plan.combinations.size(); ++number) {
    Html values;
    for (const Variation::Option& option : plan.combinations[number].options)
      values += html(R"(<th scope="row" class="label"><div>{}</div></th>)", option.shown);
    rows += html("<tr>{}{}</tr>\n", values, cells(number));
  }
  return table(kind, html("{}{}", keys, head), rows);
}

Html opening(const Plan& plan) {
  const SettingSources& settings = plan.question.settings;
  Html options;
  const auto add = [&](std::string_view name, std::string_view value) {
    options += html("<code>{} {}</code> ", name, value);
  };
  if (settings.preset) add("--preset", *settings.preset);
  if (settings.config_file) add("--config", *settings.config_file);
  for (const std::string& assignment : settings.assignments) add("--set", assignment);
  for (const Variation& variation : plan.question.variations) {
    std::string values;
    for (const Variation::Option& option : variation.options)
      values += (values.empty() ? "" : ",") + option.typed;
    add("--vary", variation.key + '=' + values);
  }
  if (plan.question.most_ticks != longest_match) add("--ticks", std::to_string(plan.question.most_ticks));

  const auto& bots = plan.combinations.front().bots;
  const bool same =
      std::ranges::all_of(plan.combinations, [&](const Combination& one) { return one.bots == bots; });
  return html("<header>\n<h1>Happy Forest sweep</h1>\n<p>{} {}</p>\n<p>{}</p>\n</header>\n",
              extent_text(plan), same ? html("Team 0 is {}, and team 1 is {}.", bots[0], bots[1]) : Html{},
              options);
}

Html win_rates(const Plan& plan, std::span<const Tally> tallies) {
  const Html head = html(
      R"({}<th class="team-0">team 0</th><th class="team-1">team 1</th><th>drawn</th><th>unfinished</th>)",
      axis_labels(percent_axis));
  return section("Win rates",
                 html("The share of all matches that each team won, with its 95% confidence interval "
                      "(Wilson's). Equal bots "
                      "stay near 50% under any rules that treat both teams alike."),
                 by_combination(plan, "plot", head, [&](std::size_t number) {
                   const Tally& tally = tallies[number];
                   const std::array rates{tally.win_rate(0), tally.win_rate(1)};
                   return html("{}<td>{}</td><td>{}</td><td>{}</td><td>{}</td>", rates_strip(rates),
                               rate_text(rates[0]), rate_text(rates[1]), tally.draws, tally.unfinished);
                 }));
}

Html match_lengths(const Plan& plan, std::span<const Tally> tallies) {
  std::uint64_t longest = 0;
  for (const Tally& tally : tallies) longest = std::max(longest, std::ranges::max(tally.lengths));
  const Axis axis = axis_up_to(minutes_of(longest));
  return section(
      "Length of a match",
      html("In minutes. The box holds the middle half of the matches, and the mark in it is the median."),
      by_combination(plan, "plot",
                     html("{}<th>shortest</th><th>median</th><th>longest</th>", axis_labels(axis)),
                     [&](std::size_t number) {
                       const auto marks = tallies[number].minutes();
                       return html("{}<td>{:.1f}</td><td>{:.1f}</td><td>{:.1f}</td>", box_strip(axis, marks),
                                   marks[0], marks[2], marks[4]);
                     }));
}

Html by_type(const Plan& plan, std::span<const Tally> tallies,
             FunctionRef<Html(const Tally&, std::size_t type)> cell) {
  return by_combination(plan, "heat", headings(plan.unit_ids), [&](std::size_t number) {
    Html cells;
    for (std::size_t type = 0; type < plan.unit_ids.size(); ++type) cells += cell(tallies[number], type);
    return cells;
  });
}

Html purchases(const Plan& plan, std::span<const Tally> tallies) {
  double most = 1;
  for (const Tally& tally : tallies) {
    for (std::size_t type = 0; type < tally.types.size(); ++type)
      most = std::max(most, tally.cells_a_team(type));
  }
  return section("What the bots buy",
                 html("The cells that a team gives to each type in its last grid, on average."),
                 by_type(plan, tallies, [&](const Tally& tally, std::size_t type) {
                   const double cells = tally.cells_a_team(type);
                   return tinted_cell(cells / most, html("{:.1f}", cells));
                 }));
}

Html edge_cell(const Tally& tally, std::size_t type) {
  const Tally::Type& counts = tally.types[type];
  if (counts.uneven == 0) return html("<td>–</td>");
  const Rate rate = rate_of(counts.more_won, counts.uneven);
  const bool clear = rate.low > 0.5 || rate.high < 0.5;
  return tinted_cell(clear ? 2 * rate.share - 1 : 0, html("{:.0f}%<small>{:.0f} to {:.0f}</small>",
                                                          100 * rate.share, 100 * rate.low, 100 * rate.high));
}

Html edges(const Plan& plan, std::span<const Tally> tallies) {
  return section(
      "Who wins with what",
      html("How often the team with more cells of a type in its last grid won, with the 95% interval. A cell "
           "is "
           "tinted if that leaves out 50%, as one in twenty does by chance. It shows what goes with winning, "
           "which need not be the cause."),
      by_type(plan, tallies, [](const Tally& tally, std::size_t type) { return edge_cell(tally, type); }));
}

/// `first` is the table to compare with, if there is one.
Html duel_grid(std::span<const std::string> ids, const DuelTable& duels, const DuelTable* first) {
  Html rows;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    Html cells;
    for (std::size_t column = 0; column < ids.size(); ++column) {
      const long percent = duels.percent(row, column);
      const Html number = html("{}{}", percent < 0 ? "−" : "", std::abs(percent));
      cells += row == column ? html("<td></td>")
                             : tinted_cell(static_cast<double>(percent) / 100, number,
                                           first != nullptr && first->percent(row, column) != percent);
    }
    rows += html("<tr><th scope=\"row\" class=\"label\">{}</th>{}</tr>\n", ids[row], cells);
  }
  return table("heat", html("<td></td>{}", headings(ids)), rows);
}

Html duel_tables(const Plan& plan, std::span<const DuelTable> duels) {
  constexpr std::size_t unfolded = 3;
  const Combination& first = plan.combinations.front();
  struct Shared {
    Html labels;
    Html grid;
  };
  std::vector<Shared> distinct;
  for (std::size_t number = 0; number < duels.size(); ++number) {
    const Combination& combination = plan.combinations[number];
    const Html grid = duel_grid(combination.unit_ids, duels[number],
                                combination.unit_ids == first.unit_ids ? duels.data() : nullptr);
    auto same = std::ranges::find(distinct, grid, &Shared::grid);
    if (same == distinct.end()) same = distinct.insert(same, {{}, grid});
    same->labels += html("<code>{}</code> ", plan.label(combination));
  }
  Html tables;
  for (std::size_t number = 0; number < distinct.size(); ++number) {
    const auto& [labels, grid] = distinct[number];
    tables += first.options.empty() ? grid
                                    : html("<details{}><summary>{}</summary>\n{}</details>\n",
                                           number < unfolded ? " open" : "", labels, grid);
  }
  Html explanation = html(
      "One wave of each type against one of each other, at {} gold a side: the percentage of its health "
      "that the row has left, less the column's.",
      duel_gold);
  if (distinct.size() > 1) explanation += html(" An outlined cell differs from the first table's.");
  if (duels.size() < plan.combinations.size())
    explanation += html(" Only the first {} combinations have a table.", duels.size());
  return section("Unit against unit", explanation, tables);
}

}  // namespace

std::string report_page(const Plan& plan, std::span<const Tally> tallies, std::span<const DuelTable> duels) {
  return html(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Happy Forest sweep</title>
<style>
{}</style>
</head>
<body>
{}{}{}{}{}{}</body>
</html>
)",
              Html{std::string(embedded::sweep_report_style())}, opening(plan), win_rates(plan, tallies),
              match_lengths(plan, tallies), purchases(plan, tallies), edges(plan, tallies),
              duel_tables(plan, duels))
      .markup;
}

}  // namespace forest::sweep
