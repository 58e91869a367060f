#include "host/runner/screens/banner.hpp"

#include "muster/ui/ui.hpp"

#include "host/runner/cli/console.hpp"

namespace muster::running {

void Banner::say(std::string words) { show(std::move(words), theme::text, 2); }

void Banner::inform(const std::string& words) {
  print_notice(program_, words);
  show(drawn_ ? words : words_ + ' ' + words, theme::text, 6);
}

void Banner::warn(const std::string& words) {
  print_notice(program_, words);
  show(words, theme::warning, 10);
}

void Banner::attempt(std::string_view failure, FunctionRef<void()> work) {
  try {
    work();
  } catch (const std::exception& error) {
    warn(std::string(failure) + ' ' + error.what());
  }
}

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

  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay, {800, 600});
  ui.panel({Anchor::top, {0, 86}},
           {.max_width = 672, .padding = Vec2{16, 10}, .background = theme::panel.with_alpha(245)}, [&] {
             ui.paragraph(words_, {17, color_});
           });
}

}  // namespace muster::running
