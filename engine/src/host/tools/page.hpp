// What the pages of the inspector's panel share: a heading, rows, and a few lines of help below them.
#pragma once

#include "muster/ui/widgets.hpp"

namespace muster::tools {

inline constexpr float row_height = 20;
inline constexpr TextStyle plain{14, theme::text};
inline constexpr TextStyle quiet{14, theme::faint};
inline constexpr TextStyle strong{14, theme::accent, Align::left, true};
inline constexpr Color backing = theme::panel.with_alpha(255);

struct Page {
  Ui& ui;
  Box heading;
  Box rows;
  std::string help = {};
  Color help_color = theme::faint;

  /// `left` is shortened to leave room for `right`.
  void write(Box row, std::string_view left, const TextStyle& style, std::string_view right = {},
             Color right_color = theme::text) const;

  /// Rows share their edges, and the mouse is over only one of them.
  bool points_at(Box row) const { return ui.hovered(row) && ui.mouse().y < row.high.y; }

  /// Lights up a row that is under the mouse, and returns whether it was clicked.
  bool offer(Box row) const;
};

/// Less `left` on that side and `right` on the other.
constexpr Box narrowed(Box box, float left, float right = 0) {
  return {box.low + Vec2{left, 0}, box.high - Vec2{right, 0}};
}

}  // namespace muster::tools
