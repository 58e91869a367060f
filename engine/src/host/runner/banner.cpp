#include "host/runner/banner.hpp"

namespace muster::running {

void Banner::show(std::string words, Color color, float seconds) {
  words_ = std::move(words);
  color_ = color;
  seconds_left_ = seconds;
  drawn_ = false;
}

void Banner::draw(const Input& input, Overlay& overlay) {
  drawn_ = true;
  if (seconds_left_ <= 0) return;
  constexpr float longest_frame = 0.1F;  // the time that loading took must not count
  seconds_left_ -= min(input.seconds, longest_frame);

  constexpr float widest = 640;
  constexpr Vec2 margin{16, 10};
  const TextStyle style{17, color_};
  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay, {800, 600});
  const std::vector<std::string_view> lines = wrap_text(words_, widest, style);
  Vec2 size{0, static_cast<float>(lines.size()) * style.size * 1.25F};
  for (const std::string_view line : lines) size.x = max(size.x, text_width(line, style));
  const Vec2 corner{(ui.size().x - size.x) / 2, 96};
  ui.panel({corner - margin, corner + size + margin}, theme::panel.with_alpha(245));
  ui.paragraph(corner, widest, words_, style);
}

}  // namespace muster::running
