#include "host/runner/screens/chat.hpp"

namespace muster::running {

bool ChatBox::show_items(const Frame& frame, Ui& ui, std::size_t lines, bool with_field) {
  const std::span<const ChatLine> chat = frame.party->chat;
  // A name is a label of its own, so that no text can pass for another's.
  for (const ChatLine& said : chat.last(std::min(lines, chat.size()))) {
    ui.row({}, [&] {
      ui.label(shortened(said.name, 140, {15, {}, Align::left, true}),
               {15, theme::accent, Align::left, true});
      ui.paragraph(said.text, {15, theme::text});
    });
  }
  if (!with_field || !ui.text_field(line_, {.text_size = 16, .height = 32})) return false;
  typing_ = false;
  const std::string text = std::exchange(line_, LineEdit("", ChatLine::most_bytes)).text();
  frame.party_controls->say(text);
  return text.empty();
}

void ChatBox::show_over_game(const Frame& frame, Overlay& overlay) {
  constexpr std::size_t most_lines = 6;
  constexpr float seconds_shown = 10;
  seconds_left_ -= frame.input.seconds;
  if (seconds_left_ <= 0) new_lines_ = 0;
  if (const std::uint64_t more =
          frame.party->lines_said - std::exchange(lines_seen_, frame.party->lines_said)) {
    new_lines_ = static_cast<std::size_t>(std::min<std::uint64_t>(new_lines_ + more, most_lines));
    seconds_left_ = seconds_shown;
  }
  if (frame.input.pressed(MenuKey::back)) typing_ = false;
  if (!typing_ && new_lines_ == 0) return;
  const bool typing = typing_;
  Ui ui = dialog_ui(frame.input, overlay);
  ui.panel({Anchor::bottom_left, {10, 150}}, {.width = typing ? 440.F : 0, .max_width = 440, .gap = 5},
           [&] { show_items(frame, ui, typing ? most_lines : new_lines_, typing); });
}

}  // namespace muster::running
