// Controls that remember something from frame to frame. They draw with a Ui, in its units.
#pragma once

#include <optional>

#include "muster/ui/ui.hpp"

namespace muster {

/// `line`, or as much of it as fits in `width` with an ellipsis.
std::string shortened(std::string_view line, float width, const TextStyle& style);

/// Follows the left button from a press inside a box until it is let go.
class Drag {
 public:
  /// While it lasts, where the mouse is: from 0 to 1 along each side of the box.
  std::optional<Vec2> follow(const Ui& ui, Box box);
  bool active() const { return active_; }

 private:
  bool active_ = false;
};

/// Rows of one height, scrolled by the wheel or a bar.
class RowList {
 public:
  struct Shown {
    std::size_t first = 0;
    std::size_t end = 0;
    Box first_box;

    /// Also for rows that are out of sight.
    Box box(std::size_t row) const {
      const Vec2 down{0, (static_cast<float>(row) - static_cast<float>(first)) * first_box.size().y};
      return {first_box.low + down, first_box.high + down};
    }
  };

  /// Draws the bar, and says which rows the caller is to draw.
  Shown show(Ui& ui, Box box, std::size_t rows, float row_height);

 private:
  double first_ = 0;
  Drag drag_;
};

/// One line of text being typed. It starts selected, so the first character replaces it.
class LineEdit {
 public:
  explicit LineEdit(std::string text) : text_(std::move(text)) {}

  /// Takes Input::text, and returns whether Enter was in it.
  bool type(std::string_view keys);

  struct Look {
    Align align = Align::right;  ///< Or left.
    bool focused = true;
    bool secret = false;  ///< Shows a dot for each character.
  };

  void show(Ui& ui, Box box, float text_size, Look look) const;
  void show(Ui& ui, Box box, float text_size) const { show(ui, box, text_size, Look{}); }
  void select() { selected_ = true; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  bool selected_ = true;
};

}  // namespace muster
