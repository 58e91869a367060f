#include "sandbox/view/pills_view.hpp"

#include <fmt/core.h>

#include "muster/ui/ui.hpp"

#include "sandbox/sim/pills/commands.hpp"

namespace sandbox {
namespace {

bool colliding(const World& world) { return world.find_singleton<Collisions>() != nullptr; }

}  // namespace

void PillsView::control(const Frame& frame) {
  const Input& input = frame.input;
  const std::uint32_t times = input.held(Key::shift) ? 100 : 1;
  if (repeater_.fires(input.held(actions::add_pill) || input.held(actions::remove_pill) ||
                          input.held(actions::add_hundred),
                      input.seconds)) {
    if (input.held(actions::add_pill)) {
      frame.send(SpawnPills{times});
    } else if (input.held(actions::remove_pill)) {
      frame.send(RemovePills{times});
    } else {
      frame.send(SpawnPills{100 * times});
    }
  }
  if (input.pressed(actions::collisions)) frame.send(SetCollisions{!colliding(frame.world)});
  if (input.pressed(actions::hide_keys)) keys_shown_ = !keys_shown_;
  if (input.pressed(MenuKey::pause)) frame.shell->open(GameShell::Menu::pause);
  arena_.move_camera(frame, is_commanding());
}

void PillsView::draw(const Frame& frame, DrawList& list) {
  arena_.draw(frame, list);
  draw_overlay(frame, list.overlay);
}

void PillsView::draw_overlay(const Frame& frame, Overlay& overlay) const {
  std::vector<Row> figures;
  std::vector<Row> keys;
  add_rows(frame, figures, keys);
  const auto name = [&](const InputAction& action) { return frame.input.name_of(action); };
  const float rate = frame.pace.frames_per_second;
  figures.insert(figures.end(),
                 {{"Pills", with_commas(frame.world.count<Pill>()), theme::text},
                  {"Collisions", colliding(frame.world) ? "on" : "off", theme::text},
                  {"Frames a second", rate > 0 ? fmt::format("{:.0f}", rate) : "–", theme::text},
                  {"Tick", fmt::format("{:.2f} ms", frame.pace.tick_ms), theme::text},
                  {"Seed", std::to_string(frame.seed()), theme::text}});
  keys.insert(
      keys.end(),
      {{"Add 1 pill, or 100", name(actions::add_pill) + ", " + name(actions::add_hundred), theme::accent},
       {"Remove a pill", name(actions::remove_pill), theme::accent},
       {"100 times as many", "Shift", theme::accent},
       {"Collisions", name(actions::collisions), theme::accent},
       {"Turn, zoom",
        is_commanding()
            ? name(standard_actions::turn_left) + ", " + name(standard_actions::turn_right) + ", wheel"
            : "drag, wheel",
        theme::accent},
       {"Pan", frame.input.name_of_direction(), theme::accent},
       {"Inspect, rewind", "F1", theme::accent},
       {"Hide keys, menu", name(actions::hide_keys) + ", Esc", theme::accent}});

  Ui ui(frame.input, overlay);
  const auto table = [&](Anchor corner, const std::vector<Row>& rows) {
    ui.panel({corner, {10, 10}}, {.width = 220, .gap = 0, .padding = Vec2{10, 7}}, [&] {
      for (const Row& row : rows) {
        ui.row({.height = 19, .gap = 0}, [&] {
          ui.label(row.label, {15, theme::faint}, Ui::fill);
          ui.label(row.value, {15, row.color});
        });
      }
    });
  };
  table(Anchor::top_left, figures);
  if (keys_shown_ && !frame.inspected) table(Anchor::top_right, keys);
}

}  // namespace sandbox
