// The marks of the report's charts. A chart is a column of a table, with a strip of SVG in each row, so the
// browser lays out the labels however long they are. report.css has the colours.
#pragma once

#include "forest/sweep/html.hpp"
#include "forest/sweep/tally.hpp"

namespace forest::sweep {

/// From 0 to `step * steps`.
struct Axis {
  double step;
  int steps;
  std::string_view unit = {};
};

inline constexpr Axis percent_axis{25, 4, "%"};

/// With a few round steps that reach `highest`.
Axis axis_up_to(double highest);

Html axis_labels(const Axis& axis);

/// A dot on its interval for each team, along `percent_axis`.
Html rates_strip(const std::array<Rate, team_count>& rates);

/// A box and whiskers, from the five marks of Tally::minutes.
Html box_strip(const Axis& axis, const std::array<double, 5>& marks);

/// A cell that is tinted by `strength`: green toward 1, and purple toward -1.
Html tinted_cell(double strength, const Html& content, bool outlined = false);

}  // namespace forest::sweep
