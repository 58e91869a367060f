#include "host/tools/time_bar.hpp"

#include <fmt/core.h>

#include "host/tools/page.hpp"

namespace muster::tools {
namespace {

std::string game_time_text(std::uint64_t tick, int tick_rate) {
  const std::uint64_t seconds = tick / tick_rate;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void toggle_pause(TimeControl& time_control) {
  if (time_control.paused()) return time_control.play();
  time_control.pause();
}

enum class Icon { back, play, pause, forward };

bool icon_button(Ui& ui, float width, Icon icon) {
  const bool clicked = ui.button("", {.width = width});
  const Vec2 at = ui.last_item().centre();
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

void show_playback_buttons(Ui& ui, TimeControl& time_control) {
  if (icon_button(ui, 32, Icon::back)) time_control.step(-1);
  if (icon_button(ui, 44, time_control.paused() ? Icon::play : Icon::pause)) toggle_pause(time_control);
  if (icon_button(ui, 32, Icon::forward)) time_control.step(1);
  ui.space(4);
  if (ui.button("−", {.width = 24})) time_control.change_speed(-1);
  ui.label(fmt::format("{}×", time_control.speed()), {plain.size, theme::text, Align::centre}, 44);
  if (ui.button("+", {.width = 24})) time_control.change_speed(1);
}

// The game's time, the keys if there is room, and the button that resumes. Returns whether that was clicked.
bool show_time_and_resume(Ui& ui, TimeControl& time_control, bool inspecting) {
  const bool replaying = time_control.timeline().replay() != nullptr;
  const std::uint64_t now = time_control.position();
  const std::uint64_t last = time_control.timeline().last();
  const bool behind = replaying || now < last;
  const int rate = time_control.game().world().tick_rate();
  ui.space(6);
  ui.label(fmt::format("{}{}   tick {}", game_time_text(now, rate),
                       behind ? " of " + game_time_text(last, rate) : "", with_commas(now)),
           plain);

  const std::string_view keys =
      replaying && !inspecting ? "F1 inspects · Esc leaves" : "Space, ← → · Tab hides";
  const Box room = ui.space();
  if (ui.width_of(keys, quiet) + 12 < room.size().x)
    ui.text({room.high.x - 8, room.centre().y - quiet.size / 2}, keys,
            {quiet.size, quiet.color, Align::right});
  if (behind && !replaying && !inspecting) {
    const bool resumes = ui.button("Resume from here", {.text_size = 14, .width = 140});
    if (!ui.button("Back to the game", {.chosen = true, .text_size = 14, .width = 140})) return resumes;
    time_control.go_to(last);
    return true;
  }
  const std::string_view resume = behind ? "Resume from here" : "Back to the game";
  return ui.button(replaying ? "Take over from here" : resume,
                   {.chosen = behind, .text_size = 14, .width = 160});
}

}  // namespace

void TimeBar::read_keys(const Input& input, TimeControl& time_control) {
  constexpr float seconds_to_repeat = 0.4F;
  constexpr float longest_frame = 0.1F;  // so that one slow frame does not turn a tap into a hold
  if (input.pressed(Key::space)) toggle_pause(time_control);
  if (input.pressed(Key::home)) time_control.go_to(time_control.timeline().first());
  if (input.pressed(Key::end)) time_control.go_to(time_control.timeline().last());
  if (input.pressed(Key::up)) time_control.change_speed(1);
  if (input.pressed(Key::down)) time_control.change_speed(-1);

  const int way = static_cast<int>(input.held(Key::right)) - static_cast<int>(input.held(Key::left));
  const bool tapped = input.pressed(Key::right) || input.pressed(Key::left);
  held_seconds_ = way == 0 || tapped ? 0 : held_seconds_ + min(input.seconds, longest_frame);
  if (way != 0 && (tapped || (held_seconds_ > seconds_to_repeat && !time_control.seeking())))
    time_control.step(std::int64_t{way} *
                      (input.held(Key::shift) ? time_control.game().world().tick_rate() : 1));
}

void TimeBar::show_timeline(Ui& ui, Box box, TimeControl& time_control) {
  const Timeline& timeline = time_control.timeline();
  const auto span = static_cast<double>(timeline.last() - timeline.first());
  const Box reach = box.grown(10);
  if (const std::optional<Vec2> at = drag_.follow(ui, reach)) {
    const float part = clamp((at->x * reach.size().x - 10) / box.size().x, 0, 1);
    time_control.go_to(timeline.first() +
                       static_cast<std::uint64_t>(std::round(span * static_cast<double>(part))));
  }
  const auto place_of = [&](std::uint64_t tick) {
    const double part = span == 0 ? 1 : std::min(static_cast<double>(tick - timeline.first()) / span, 1.0);
    return Vec2{box.low.x + box.size().x * static_cast<float>(part), box.centre().y};
  };
  ui.rectangle(box, theme::control_hovered, 2);
  ui.rectangle({box.low, {place_of(time_control.game().ticks_run()).x, box.high.y}}, theme::accent, 2);
  if (timeline.replay() != nullptr && timeline.replay()->mismatch())
    ui.rectangle(Box::around(place_of(timeline.replay()->mismatch()->first_bad), {3, 16}), theme::warning);
  ui.circle(place_of(time_control.position()), ui.hovered(reach) || scrubbing() ? 8 : 6, theme::text);
}

bool TimeBar::show(Ui& ui, TimeControl& time_control, float notes_end, bool inspecting) {
  const Box bar = place(ui.size());
  const Replay* replay = time_control.timeline().replay();
  const std::vector<Note> notes = replay != nullptr ? notes_on(*replay) : std::vector<Note>{};
  notes_height_ = 0;
  if (!notes.empty()) {
    const UiLayout layout{
        .max_width = notes_end - bar.low.x, .gap = 3.5F, .padding = Vec2{12, 8}, .background = backing};
    const Box box = ui.column({Anchor::bottom_left, {bar.low.x, ui.size().y - bar.low.y + 6}}, layout, [&] {
      for (const Note& note : notes) ui.paragraph(note.text, {plain.size, note.color});
    });
    notes_height_ = box.size().y;
  }

  bool resume = false;
  Box track;
  ui.panel(bar, {.gap = 7, .padding = Vec2{10, 7}, .background = backing}, [&] {
    track = ui.item(0, 14);
    ui.row({.height = 25, .gap = 4}, [&] {
      show_playback_buttons(ui, time_control);
      resume = show_time_and_resume(ui, time_control, inspecting);
    });
  });
  show_timeline(ui, Box::around(track.centre(), {track.size().x - 12, 4}), time_control);
  return resume;
}

}  // namespace muster::tools
