#include "host/tools/page.hpp"

namespace muster::tools {

void Page::write(Box row, std::string_view left, const TextStyle& style, std::string_view right,
                 Color right_color) const {
  constexpr float padding = 6;
  constexpr float most_for_right = 0.7F;
  const Box inner = narrowed(row, padding, padding);
  const float top = row.centre().y - style.size / 2;
  const TextStyle right_style{style.size, right_color, Align::right};
  const std::string figure = shortened(right, inner.size().x * most_for_right, right_style);
  const float taken = figure.empty() ? 0 : text_width(figure, right_style) + padding;
  ui.text({inner.low.x, top}, shortened(left, inner.size().x - taken, style), style);
  if (!figure.empty()) ui.text({inner.high.x, top}, figure, right_style);
}

bool Page::offer(Box row) const {
  if (!points_at(row)) return false;
  ui.rectangle(row, theme::control, 4);
  return ui.clicked(row);
}

}  // namespace muster::tools
