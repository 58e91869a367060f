#include "host/tools/time_bar.hpp"

#include <fmt/core.h>

#include "host/tools/page.hpp"

namespace muster::tools {
namespace {

std::string game_time_text(std::uint64_t tick) {
  const std::uint64_t seconds = tick / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void toggle_pause(Transport& transport) {
  if (transport.paused()) return transport.play();
  transport.pause();
}

enum class Icon { back, play, pause, forward };

bool icon_button(Ui& ui, Box box, Icon icon) {
  const bool clicked = ui.button(box, "");
  const Vec2 at = box.centre();
  const float way = icon == Icon::back ? -1 : 1;
  const auto stroke = [&](float x) { ui.rectangle(Box::around(at + Vec2{x, 0}, {3, 12}), theme::text); };
  if (icon == Icon::pause) {
    stroke(-3);
    stroke(3);
    return clicked;
  }
  const float base = icon == Icon::play ? -4 : -6 * way;
  ui.polygon({at + Vec2{base, -6}, at + Vec2{base + 10 * way, 0}, at + Vec2{base, 6}}, theme::text);
  if (icon != Icon::play) stroke(5 * way);
  return clicked;
}

struct Note {
  std::string text;
  Color color;
};

std::vector<Note> notes_on(const Replay& replay) {
  constexpr std::size_t most_changes = 4;
  std::vector<Note> notes;
  if (replay.mismatch()) notes.push_back({"Mismatch: " + to_text(*replay.mismatch()) + '.', theme::warning});
  if (replay.recording().cut_short()) {
    notes.push_back({fmt::format("The recording is cut short, and ends at tick {}.",
                                 with_commas(replay.recording().last_tick())),
                     theme::accent});
  }
  const std::vector<std::string>& changes = replay.changes();
  for (std::size_t index = 0; index < std::min(changes.size(), most_changes); ++index)
    notes.push_back({"Changed: " + changes[index], theme::text});
  if (changes.size() > most_changes) {
    notes.push_back({fmt::format("The summary lists {} more when you leave.", changes.size() - most_changes),
                     theme::faint});
  }
  return notes;
}

/// Returns their height.
float show_notes(Ui& ui, const std::vector<Note>& notes, Vec2 foot, float widest) {
  if (notes.empty()) return 0;
  constexpr Vec2 margin{12, 8};
  const float room = widest - 2 * margin.x;
  Vec2 size;
  for (const Note& note : notes) {
    for (const std::string_view line : wrap_text(note.text, room, plain))
      size = {max(size.x, text_width(line, plain)), size.y + plain.size * 1.25F};
  }
  const Box box{foot - Vec2{0, size.y + 2 * margin.y - 3}, foot + Vec2{size.x + 2 * margin.x, 0}};
  ui.rectangle(box, backing, 10);
  Vec2 pen = box.low + margin;
  for (const Note& note : notes) pen.y += ui.paragraph(pen, room, note.text, {plain.size, note.color});
  return box.size().y;
}

}  // namespace

void TimeBar::read_keys(const Input& input, Transport& transport) {
  constexpr float seconds_to_repeat = 0.4F;
  constexpr float longest_frame = 0.1F;  // so that one slow frame does not turn a tap into a hold
  if (input.pressed(Key::space)) toggle_pause(transport);
  if (input.pressed(Key::home)) transport.go_to(transport.timeline().first());
  if (input.pressed(Key::end)) transport.go_to(transport.timeline().last());
  if (input.pressed(Key::up)) transport.change_speed(1);
  if (input.pressed(Key::down)) transport.change_speed(-1);

  const int way = static_cast<int>(input.held(Key::right)) - static_cast<int>(input.held(Key::left));
  const bool tapped = input.pressed(Key::right) || input.pressed(Key::left);
  held_seconds_ = way == 0 || tapped ? 0 : held_seconds_ + min(input.seconds, longest_frame);
  if (way != 0 && (tapped || (held_seconds_ > seconds_to_repeat && !transport.seeking())))
    transport.step(std::int64_t{way} * (input.held(Key::shift) ? ticks_per_second : 1));
}

void TimeBar::show_timeline(Ui& ui, Box box, Transport& transport) {
  const Timeline& timeline = transport.timeline();
  const auto span = static_cast<double>(timeline.last() - timeline.first());
  const Box reach = box.grown(10);
  if (const std::optional<Vec2> at = drag_.follow(ui, reach)) {
    const float part = clamp((at->x * reach.size().x - 10) / box.size().x, 0, 1);
    transport.go_to(timeline.first() +
                    static_cast<std::uint64_t>(std::round(span * static_cast<double>(part))));
  }
  const auto place_of = [&](std::uint64_t tick) {
    const double part = span == 0 ? 1 : std::min(static_cast<double>(tick - timeline.first()) / span, 1.0);
    return Vec2{box.low.x + box.size().x * static_cast<float>(part), box.centre().y};
  };
  ui.rectangle(box, theme::control_hovered, 2);
  ui.rectangle({box.low, {place_of(transport.game().ticks_run()).x, box.high.y}}, theme::accent, 2);
  if (timeline.replay() != nullptr && timeline.replay()->mismatch())
    ui.rectangle(Box::around(place_of(timeline.replay()->mismatch()->first_bad), {3, 16}), theme::warning);
  ui.circle(place_of(transport.position()), ui.hovered(reach) || scrubbing() ? 8 : 6, theme::text);
}

bool TimeBar::show(Ui& ui, Transport& transport, float notes_end, bool inspecting) {
  const Box bar = place(ui.size());
  const Replay* replay = transport.timeline().replay();
  notes_height_ =
      replay != nullptr ? show_notes(ui, notes_on(*replay), bar.low - Vec2{0, 6}, notes_end - bar.low.x) : 0;
  ui.panel(bar, backing);
  show_timeline(ui, {bar.low + Vec2{16, 12}, {bar.high.x - 16, bar.low.y + 16}}, transport);

  Vec2 pen = bar.low + Vec2{10, 28};
  const auto next = [&](float width) {
    return box_at(std::exchange(pen, pen + Vec2{width + 4, 0}), {width, 25});
  };
  if (icon_button(ui, next(32), Icon::back)) transport.step(-1);
  if (icon_button(ui, next(44), transport.paused() ? Icon::play : Icon::pause)) toggle_pause(transport);
  if (icon_button(ui, next(32), Icon::forward)) transport.step(1);
  pen.x += 8;
  if (ui.button(next(24), "−")) transport.change_speed(-1);
  const float text_top = pen.y + 5.5F;
  ui.text({next(44).centre().x, text_top}, fmt::format("{}×", transport.speed()),
          {plain.size, theme::text, Align::centre});
  if (ui.button(next(24), "+")) transport.change_speed(1);

  const std::uint64_t now = transport.position();
  const std::uint64_t last = transport.timeline().last();
  const bool behind = replay != nullptr || now < last;
  std::string where = game_time_text(now);
  if (behind) where += " of " + game_time_text(last);
  where += "   tick " + with_commas(now);
  ui.text({pen.x + 10, text_top}, where, plain);

  constexpr float button_width = 160;
  const Box button = box_at({bar.high.x - 10 - button_width, pen.y}, {button_width, 25});
  const std::string_view keys =
      replay != nullptr && !inspecting ? "F1 inspects · Esc leaves" : "Space, ← → · Tab hides";
  if (pen.x + 30 + text_width(where, plain) + text_width(keys, quiet) < button.low.x)
    ui.text({button.low.x - 12, text_top}, keys, {quiet.size, quiet.color, Align::right});
  const std::string_view resume = behind ? "Resume from here" : "Back to the game";
  return ui.button(button, replay != nullptr ? "Take over from here" : resume,
                   {.chosen = behind, .text_size = 14});
}

}  // namespace muster::tools
