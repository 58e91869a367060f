#include "host/runner/screens/banner.hpp"

#include "muster/ui/ui.hpp"

#include "host/runner/cli/console.hpp"

namespace muster::running {

void Banner::say(std::string_view words) { show(shell_->translate(words), theme::text, 2); }

void Banner::inform(const std::string& words, const std::string& details) {
  print_notice(program_, details.empty() ? words : details);
  show((drawn_ ? "" : words_ + ' ') + shell_->translate(words), theme::text, 6);
}

void Banner::warn(const std::string& words) {
  print_notice(program_, words);
  show(words, theme::warning, 10);
}

void Banner::attempt(std::string_view failure, FunctionRef<void()> work, Reason reason) {
  try {
    work();
  } catch (const std::exception& error) {
    print_notice(program_, std::string(failure) + ' ' + error.what());
    std::string words = shell_->translate(failure);
    if (const auto* of_system = dynamic_cast<const std::system_error*>(&error)) {
      words += ' ' + of_system->code().message() + '.';
    } else if (reason == Reason::shown) {
      words += ' ' + capitalised(error.what()) + '.';
    }
    show(std::move(words), theme::warning, 10);
  }
}

void Banner::show(std::string words, Color color, float seconds) {
  words_ = std::move(words);
  color_ = color;
  seconds_left_ = seconds;
  drawn_ = false;
}

void Banner::pass(float seconds) {
  constexpr float longest_frame = 0.1F;  // the time that loading took must not count
  drawn_ = true;
  seconds_left_ -= min(seconds, longest_frame);
}

void Banner::draw(const Input& input, Overlay& overlay) const {
  if (words().empty()) return;
  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay, {800, 600});
  ui.panel({Anchor::top, {0, shell_->has_menu_open() ? 6.F : 86.F}},
           {.max_width = 672, .padding = Vec2{16, 10}, .background = theme::panel.with_alpha(245)}, [&] {
             ui.paragraph(words_, {17, color_});
           });
}

}  // namespace muster::running
