// Controls that remember something from frame to frame. They draw with a Ui, in its units.
#pragma once

#include <optional>

#include "muster/ui/ui.hpp"

namespace muster {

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

}  // namespace muster
