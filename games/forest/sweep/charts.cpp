#include "forest/sweep/charts.hpp"

#include <cmath>

namespace forest::sweep {
namespace {

/// In percent of the strip's width.
double along(const Axis& axis, double value) { return 100 * value / (axis.step * axis.steps); }

Html upright(std::string_view kind, double x, int top, int bottom) {
  return html(R"(<line class="{0}" x1="{1:.2f}%" x2="{1:.2f}%" y1="{2}%" y2="{3}%"/>)", kind, x, top, bottom);
}

Html level(std::string_view kind, double left, double right, int y) {
  return html(R"(<line class="{0}" x1="{1:.2f}%" x2="{2:.2f}%" y1="{3}%" y2="{3}%"/>)", kind, left, right, y);
}

/// The numbers stand beside it, so a screen reader has no use for it.
Html strip(const Axis& axis, const Html& marks) {
  Html grid;
  for (int step = 0; step <= axis.steps; ++step)
    grid += upright("grid", along(axis, step * axis.step), 0, 100);
  return html(R"(<td class="chart"><svg aria-hidden="true">{}{}</svg></td>)", grid, marks);
}

}  // namespace

Axis axis_up_to(double highest) {
  constexpr int most_steps = 6;
  for (double power = 0.01;; power *= 10) {
    for (const double step : {power, 2 * power, 5 * power}) {
      if (step * most_steps >= highest)
        return {step, std::max(1, static_cast<int>(std::ceil(highest / step)))};
    }
  }
}

Html axis_labels(const Axis& axis) {
  Html labels;
  for (int step = 0; step <= axis.steps; ++step) {
    const double value = step * axis.step;
    labels += html(R"(<text x="{:.2f}%" y="70%">{:g}{}</text>)", along(axis, value), value, axis.unit);
  }
  return html(R"(<th class="chart"><svg aria-hidden="true">{}</svg></th>)", labels);
}

Html rates_strip(const std::array<Rate, team_count>& rates) {
  Html marks = upright("even", 50, 0, 100);
  for (std::size_t team = 0; team < team_count; ++team) {
    const Rate& rate = rates[team];
    const int y = team == 0 ? 32 : 68;
    marks += html(R"(<g class="team-{}">{}<circle cx="{:.2f}%" cy="{}%" r="4.5"/></g>)", team,
                  level("interval", 100 * rate.low, 100 * rate.high, y), 100 * rate.share, y);
  }
  return strip(percent_axis, marks);
}

Html box_strip(const Axis& axis, const std::array<double, 5>& marks) {
  const auto x = [&](std::size_t mark) { return along(axis, marks[mark]); };
  return strip(axis, html("{}{}{}", level("whisker", x(0), x(4), 50), level("box", x(1), x(3), 50),
                          upright("median", x(2), 22, 78)));
}

Html tinted_cell(double strength, const Html& content, bool outlined) {
  return html(R"(<td class="{}{}" style="--strength:{:.2f}">{}</td>)", strength < 0 ? "down" : "up",
              outlined ? " changed" : "", std::min(std::abs(strength), 1.0), content);
}

}  // namespace forest::sweep
