// The report's HTML and charts. A chart is a column of a table, with a strip of SVG in each row, so the
// browser lays out the labels however long they are. report.css has the colours.
#pragma once

#include <cmath>

#include <fmt/core.h>

#include "network/sweep/tally.hpp"

namespace muster::sweep {

// Markup. Text gets into it only through `html`, which escapes it.
struct Html {
  std::string markup;

  Html& operator+=(const Html& more) {
    markup += more.markup;
    return *this;
  }

  friend bool operator==(const Html&, const Html&) = default;
};

// Safe between tags, and in an attribute in quotes.
inline std::string escaped(std::string_view text) {
  std::string markup;
  for (const char letter : text) {
    switch (letter) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      case '\'': markup += "&#39;"; break;
      default: markup += letter;
    }
  }
  return markup;
}

template <class T>
auto as_markup(const T& part) {
  if constexpr (std::is_same_v<T, Html>) {
    return std::string_view(part.markup);
  } else if constexpr (std::is_floating_point_v<T> || (std::is_integral_v<T> && sizeof(T) > 1)) {
    return part;
  } else {
    return escaped(part);
  }
}

// Formats as fmt does, and escapes each part that is neither Html nor a number.
template <class... Parts>
Html html(fmt::format_string<decltype(as_markup(std::declval<Parts>()))...> pattern, const Parts&... parts) {
  return {fmt::format(pattern, as_markup(parts)...)};
}

// A scene's own sentence, for use between tags, where an apostrophe needs no escaping.
inline Html prose(std::string_view text) {
  const std::size_t apostrophe = text.find('\'');
  if (apostrophe == std::string_view::npos) return html("{}", text);
  return html("{}'{}", text.substr(0, apostrophe), prose(text.substr(apostrophe + 1)));
}

// From 0 to `step * steps`.
struct Axis {
  double step;
  int steps;
  std::string_view unit = {};
};

inline constexpr Axis percent_axis{25, 4, "%"};

// In percent of the strip's width.
inline double percent_along(const Axis& axis, double value) { return 100 * value / (axis.step * axis.steps); }

inline Html vertical_line(std::string_view kind, double x, int top, int bottom) {
  return html(R"(<line class="{0}" x1="{1:.2f}%" x2="{1:.2f}%" y1="{2}%" y2="{3}%"/>)", kind, x, top, bottom);
}

inline Html horizontal_line(std::string_view kind, double left, double right, int y) {
  return html(R"(<line class="{0}" x1="{1:.2f}%" x2="{2:.2f}%" y1="{3}%" y2="{3}%"/>)", kind, left, right, y);
}

// The numbers stand beside it, so a screen reader has no use for it.
inline Html strip(const Axis& axis, const Html& marks) {
  Html grid;
  for (int step = 0; step <= axis.steps; ++step)
    grid += vertical_line("grid", percent_along(axis, step * axis.step), 0, 100);
  return html(R"(<td class="chart"><svg aria-hidden="true">{}{}</svg></td>)", grid, marks);
}

// With a few round steps that reach `highest`.
inline Axis axis_up_to(double highest) {
  constexpr int most_steps = 6;
  for (double power = 0.01;; power *= 10) {
    for (const double step : {power, 2 * power, 5 * power}) {
      if (step * most_steps >= highest)
        return {step, std::max(1, static_cast<int>(std::ceil(highest / step)))};
    }
  }
}

inline Html axis_labels(const Axis& axis) {
  Html labels;
  for (int step = 0; step <= axis.steps; ++step) {
    const double value = step * axis.step;
    labels +=
        html(R"(<text x="{:.2f}%" y="70%">{:g}{}</text>)", percent_along(axis, value), value, axis.unit);
  }
  return html(R"(<th class="chart"><svg aria-hidden="true">{}</svg></th>)", labels);
}

// A dot on its interval for each team, along `percent_axis`.
inline Html rates_strip(std::span<const Rate> rates) {
  Html marks = vertical_line("even", 50, 0, 100);
  const auto teams = static_cast<int>(rates.size());
  for (int team = 0; team < teams; ++team) {
    const Rate& rate = rates[team];
    const int y = 50 + (2 * team + 1 - teams) * 36 / teams;
    marks += html(R"(<g class="team-{}">{}<circle cx="{:.2f}%" cy="{}%" r="4.5"/></g>)", team % 2,
                  horizontal_line("interval", 100 * rate.low, 100 * rate.high, y), 100 * rate.share, y);
  }
  return strip(percent_axis, marks);
}

// A box and whiskers, from the five marks of Tally::minutes.
inline Html box_strip(const Axis& axis, const std::array<double, 5>& marks) {
  const auto x = [&](std::size_t mark) { return percent_along(axis, marks[mark]); };
  return strip(axis, html("{}{}{}", horizontal_line("whisker", x(0), x(4), 50),
                          horizontal_line("box", x(1), x(3), 50), vertical_line("median", x(2), 22, 78)));
}

// A cell that is tinted by `strength`: green toward 1, and purple toward -1.
inline Html tinted_cell(double strength, const Html& content, bool outlined = false) {
  return html(R"(<td class="{}{}" style="--strength:{:.2f}">{}</td>)", strength < 0 ? "down" : "up",
              outlined ? " changed" : "", std::min(std::abs(strength), 1.0), content);
}

}  // namespace muster::sweep
