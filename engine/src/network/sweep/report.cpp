// The report: a finished sweep as one web page.
#include "network/sweep/charts.hpp"
#include "network/sweep/output.hpp"

namespace muster::embedded {
std::string_view sweep_report_style();
}  // namespace muster::embedded

namespace muster::sweep {
namespace {

Html section(std::string_view title, const Html& caption, const Html& content) {
  return html("<section>\n<h2>{}</h2>\n<p>{}</p>\n{}</section>\n", title, caption, content);
}

Html table(std::string_view kind, const Html& head, const Html& rows) {
  return html(
      "<div class=\"wide\"><table "
      "class=\"{}\">\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
      kind, head, rows);
}

Html heading(std::string_view name) { return html(R"(<th scope="col">{}</th>)", name); }

// A table with a row for each combination: its values, and then the `cells` of its tally.
Html by_combination(const Plan& plan, std::span<const Tally> tallies, std::string_view kind, const Html& head,
                    FunctionRef<Html(const Tally&)> cells) {
  Html keys;
  for (const Variation& variation : plan.request.variations)
    keys += html(R"(<th scope="col" class="label">{}</th>)", variation.key);
  Html rows;
  for (std::size_t number = 0; number < plan.combinations.size(); ++number) {
    Html values;
    for (const Variation::Option& option : plan.combinations[number].options)
      values += html(R"(<th scope="row" class="label"><div>{}</div></th>)", option.shown);
    rows += html("<tr>{}{}</tr>\n", values, cells(tallies[number]));
  }
  return table(kind, html("{}{}", keys, head), rows);
}

Html page_header(const Plan& plan) {
  const SettingSources& settings = plan.request.settings;
  Html options;
  const auto add = [&](std::string_view name, std::string_view value) {
    options += html("<code>{} {}</code> ", name, value);
  };
  if (settings.preset) add("--preset", *settings.preset);
  if (settings.config_file) add("--config", *settings.config_file);
  for (const std::string& assignment : settings.assignments) add("--set", assignment);
  for (const Variation& variation : plan.request.variations) {
    std::string values;
    for (const Variation::Option& option : variation.options)
      values += (values.empty() ? "" : ",") + option.typed;
    add("--vary", variation.key + '=' + values);
  }
  if (plan.request.max_ticks != default_max_ticks) add("--ticks", std::to_string(plan.request.max_ticks));

  const auto& bots = plan.combinations.front().bots;
  Html teams;
  if (std::ranges::all_of(plan.combinations, [&](const Combination& one) { return one.bots == bots; })) {
    for (std::size_t team = 0; team < bots.size(); ++team) {
      teams += html("{} {} is {}{}", team == 0 ? "Team" : ", and team", team, bots[team],
                    team + 1 == bots.size() ? "." : "");
    }
  }
  return html("<header>\n<h1>{} sweep</h1>\n<p>{} {}</p>\n<p>{}</p>\n</header>\n", plan.options.title,
              extent_text(plan), teams, options);
}

Html win_rates(const Plan& plan, std::span<const Tally> tallies) {
  if (plan.teams == 0) return {};
  Html head = axis_labels(percent_axis);
  for (std::uint32_t team = 0; team < plan.teams; ++team)
    head += html(R"(<th class="team-{}">team {}</th>)", team % 2, team);
  head += html("<th>{}</th><th>unfinished</th>", no_winner_heading(plan));
  Html caption =
      html("The share of all matches that each team won, with its 95% confidence interval (Wilson's).");
  if (plan.combinations.front().bots.size() == 2)
    caption += html(" Equal bots stay near 50% under any rules that treat both teams alike.");
  const auto row = [&](const Tally& tally) {
    std::vector<Rate> rates;
    Html cells;
    for (std::uint32_t team = 0; team < plan.teams; ++team)
      cells += html("<td>{}</td>", rate_text(rates.emplace_back(tally.win_rate(team))));
    return html("{}{}<td>{}</td><td>{}</td>", rates_strip(rates), cells, tally.draws, tally.unfinished);
  };
  return section("Win rates", caption, by_combination(plan, tallies, "plot", head, row));
}

Html match_lengths(const Plan& plan, std::span<const Tally> tallies) {
  double longest = 0;
  for (const Tally& tally : tallies) longest = std::max(longest, tally.minutes().back());
  const Axis axis = axis_up_to(longest);
  const Html head = html("{}<th>shortest</th><th>median</th><th>longest</th>", axis_labels(axis));
  return section(
      "Length of a match",
      html("In minutes. The box holds the middle half of the matches, and the mark in it is the median."),
      by_combination(plan, tallies, "plot", head, [&](const Tally& tally) {
        const auto at = tally.minutes();
        return html("{}<td>{:.1f}</td><td>{:.1f}</td><td>{:.1f}</td>", box_strip(axis, at), at[0], at[2],
                    at[4]);
      }));
}

Html number_means(const Plan& plan, std::span<const Tally> tallies) {
  if (plan.shown_numbers.empty()) return {};
  Html head;
  for (const Mean& mean : means(plan, tallies[0])) head += heading(mean.column);
  const auto row = [&](const Tally& tally) {
    Html cells;
    for (const Mean& mean : means(plan, tally)) cells += html("<td>{}</td>", mean_text(mean.value));
    return cells;
  };
  return section("Numbers", html("At the end of a match, on average."),
                 by_combination(plan, tallies, "heat", head, row));
}

// A row for each combination, and a column for each type.
Html by_type(const Plan& plan, std::span<const Tally> tallies,
             FunctionRef<Html(const Tally&, std::size_t type)> cell) {
  Html head;
  for (const std::size_t type : plan.types) head += heading(plan.metrics[type].name);
  return by_combination(plan, tallies, "heat", head, [&](const Tally& tally) {
    Html cells;
    for (const std::size_t type : plan.types) cells += cell(tally, type);
    return cells;
  });
}

Html type_means(const Plan& plan, std::span<const Tally> tallies) {
  if (plan.types.empty()) return {};
  double most = 1;
  for (const Tally& tally : tallies) {
    for (const std::size_t type : plan.types) most = std::max(most, tally.mean_per_team(type));
  }
  const auto cell = [&](const Tally& tally, std::size_t type) {
    return tinted_cell(tally.mean_per_team(type) / most, html("{:.1f}", tally.mean_per_team(type)));
  };
  return section(plan.options.types.title, prose(plan.options.types.caption), by_type(plan, tallies, cell));
}

// How often the team that had the most of a type won.
Html leader_wins(const Plan& plan, std::span<const Tally> tallies) {
  if (plan.types.empty() || plan.teams < 2) return {};
  const double chance = 1.0 / plan.teams;
  const auto cell = [&](const Tally& tally, std::size_t type) {
    const Tally::Totals& totals = tally.metrics[type];
    if (totals.had_leader == 0) return html("<td>–</td>");
    const auto [share, low, high] = rate_of(totals.leader_won, totals.had_leader);
    return tinted_cell(low > chance || high < chance ? share / chance - 1 : 0,
                       html("{:.0f}%<small>{:.0f} to {:.0f}</small>", 100 * share, 100 * low, 100 * high));
  };
  return section(
      "Who wins with what",
      html("How often the team with {} won, with the 95% interval. A cell is tinted if that leaves out "
           "{:.0f}%, as one in twenty does by chance. It shows what goes with winning, which need not "
           "be the cause.",
           plan.options.types.advantage, 100 * chance),
      by_type(plan, tallies, cell));
}

// `first` is the table to compare with, if there is one.
Html duel_grid(std::span<const std::string> ids, const DuelTable& duels, const DuelTable* first) {
  Html head = html("<td></td>");
  Html rows;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    head += heading(ids[row]);
    Html cells;
    for (std::size_t column = 0; column < ids.size(); ++column) {
      const long percent = duels[row][column];
      const Html number = html("{}{}", percent < 0 ? "−" : "", std::abs(percent));
      cells += row == column ? html("<td></td>")
                             : tinted_cell(static_cast<double>(percent) / 100, number,
                                           first != nullptr && (*first)[row][column] != percent);
    }
    rows += html("<tr><th scope=\"row\" class=\"label\">{}</th>{}</tr>\n", ids[row], cells);
  }
  return table("heat", head, rows);
}

Html duel_tables(const Plan& plan, std::span<const DuelTable> duels) {
  if (duels.empty()) return {};
  constexpr std::size_t unfolded = 3;
  const Combination& first = plan.combinations.front();
  std::vector<std::pair<Html, Html>>
      distinct;  // each grid, after the labels of the combinations that share it
  for (std::size_t number = 0; number < duels.size(); ++number) {
    const Combination& combination = plan.combinations[number];
    const Html grid = duel_grid(combination.types, duels[number],
                                combination.types == first.types ? duels.data() : nullptr);
    auto same = std::ranges::find(distinct, grid, &std::pair<Html, Html>::second);
    if (same == distinct.end()) same = distinct.insert(same, {{}, grid});
    same->first += html("<code>{}</code> ", plan.label(combination));
  }
  Html tables;
  for (std::size_t number = 0; number < distinct.size(); ++number) {
    const auto& [labels, grid] = distinct[number];
    tables += first.options.empty() ? grid
                                    : html("<details{}><summary>{}</summary>\n{}</details>\n",
                                           number < unfolded ? " open" : "", labels, grid);
  }
  Html caption = prose(plan.options.duels.caption);
  if (distinct.size() > 1) caption += html(" An outlined cell differs from the first table's.");
  if (duels.size() < plan.combinations.size())
    caption += html(" Only the first {} combinations have a table.", duels.size());
  return section(plan.options.duels.title, caption, tables);
}

}  // namespace

std::string report_page(const Plan& plan, std::span<const Tally> tallies, std::span<const DuelTable> duels) {
  return html(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{} sweep</title>
<style>
{}</style>
</head>
<body>
{}{}{}{}{}{}{}</body>
</html>
)",
              plan.options.title, Html{std::string(embedded::sweep_report_style())}, page_header(plan),
              win_rates(plan, tallies), match_lengths(plan, tallies), number_means(plan, tallies),
              type_means(plan, tallies), leader_wins(plan, tallies), duel_tables(plan, duels))
      .markup;
}

}  // namespace muster::sweep
