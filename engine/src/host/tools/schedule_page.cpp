#include "host/tools/schedule_page.hpp"

#include <numeric>

#include <fmt/format.h>

namespace muster::tools {
namespace {

constexpr float graph_width = 62;
constexpr Color wait_color = Color::hex(0x5f7f9c);

}  // namespace

Outline outline_of(const Scene& scene) {
  Schedule schedule;
  scene.add_systems(schedule);
  return outline_of(schedule);
}

SchedulePage::SchedulePage(Outline outline)
    : outline_(std::move(outline)),
      stage_times_(outline_.stage_starts.size()),
      system_times_(outline_.systems.size()) {}

void SchedulePage::add(const Profile& profile) {
  if (profile.laps().empty()) return;
  const float weight = 1 / static_cast<float>(std::min<std::size_t>(++ticks_, ticks_per_second));
  for (float& time : stage_times_) time *= 1 - weight;
  for (float& time : system_times_) time *= 1 - weight;
  for (const Lap& lap : profile.laps()) {
    float& time = lap.kind == Lap::Kind::stage ? stage_times_[lap.stage]
                                               : system_times_[outline_.stage_starts[lap.stage] + lap.system];
    time += weight * std::chrono::duration<float, std::micro>(lap.end - lap.begin).count();
  }
}

std::string SchedulePage::time_text(float microseconds) const {
  if (ticks_ == 0) return "–";
  if (microseconds >= 1000) return fmt::format("{:.2f} ms", microseconds / 1000);
  return fmt::format("{:.{}f} µs", microseconds, microseconds < 100 ? 1 : 0);
}

std::string SchedulePage::waits_text(std::size_t system) const {
  std::vector<std::string_view> names;
  for (const std::size_t other : outline_.systems[system].waits_for)
    names.push_back(outline_.systems[other].name);
  const std::string& name = outline_.systems[system].name;
  if (names.empty()) return name + " waits for no other system to end.";
  return fmt::format("{} waits until every entity is through {}.", name, fmt::join(names, ", "));
}

void SchedulePage::draw_waits(const Ui& ui, Box list, std::size_t system, Color color) const {
  constexpr int pieces = 20;
  const auto node_of = [&](std::size_t one) {
    const float rows_down = static_cast<float>(row_of(one)) - static_cast<float>(list_.first());
    return list.low + Vec2{graph_width, (rows_down + 0.5F) * row_height};
  };
  for (const std::size_t other : outline_.systems[system].waits_for) {
    const Vec2 from = node_of(other);
    const Vec2 to = node_of(system);
    const float height = to.y - from.y;
    const float bulge = (graph_width - 4) * height / (height + 4 * row_height);
    const auto point = [&](int piece) {
      const float angle = pi * static_cast<float>(piece) / pieces;
      return from + Vec2{-bulge * std::sin(angle), height * (1 - std::cos(angle)) / 2};
    };
    for (int piece = 0; piece < pieces; ++piece) {
      if (!list.contains(point(piece)) && !list.contains(point(piece + 1))) continue;
      ui.line(clamp(point(piece), list), clamp(point(piece + 1), list), 1.4F, color);
    }
    if (list.contains(to)) ui.polygon({to - Vec2{3, 0}, to - Vec2{10, 5}, to - Vec2{11, -2}}, color);
  }
}

void SchedulePage::show_system(const Page& page, std::size_t system, Box row) const {
  const TextStyle style{plain.size, page.ui.hovered(row) ? theme::accent : theme::text};
  const float share = system_times_[system] / max(std::ranges::max(system_times_), 1e-3F);
  const Box box{row.low + Vec2{graph_width + 6, 0}, row.high};
  const Box bar = box.grown(-2);
  page.ui.rectangle(box_at(bar.low, {bar.size().x * share, bar.size().y}), theme::accent.with_alpha(48), 3);
  page.ui.circle({row.low.x + graph_width, row.centre().y}, 3.5F, style.color);
  page.ui.row(box, {},
              [&] { page.entry(outline_.systems[system].name, style, time_text(system_times_[system])); });
}

void SchedulePage::show(Page& page) {
  Ui& ui = page.ui;
  const float total = std::accumulate(stage_times_.begin(), stage_times_.end(), 0.F);
  page.heading([&] {
    page.entry(fmt::format("{} systems", outline_.systems.size()), strong, time_text(total) + " a tick");
  });
  page.help = ticks_ == 0 ? "Play or step to measure the times."
                          : "An arrow leads to a system that must wait. A stage's time is the clock's, and a "
                            "system's is summed over the threads.";

  std::optional<std::size_t> pointed_at;
  const Box list = page.list(list_, stage_times_.size() + system_times_.size(), [&](std::size_t row) {
    // Each stage has a row of its own before those of its systems.
    const auto title_row = [&](std::size_t stage) { return outline_.stage_starts[stage] + stage; };
    std::size_t stage = stage_times_.size() - 1;
    while (title_row(stage) > row) --stage;
    const Box box = ui.item(Ui::fill, row_height);
    if (row == title_row(stage)) {
      const Box title = Box{box.low + Vec2{graph_width - 10, 0}, box.high}.grown(-1);
      ui.row(title, {.background = theme::control, .radius = 4}, [&] {
        page.entry(fmt::format("Stage {}", stage + 1), quiet, time_text(stage_times_[stage]), theme::faint);
      });
      return;
    }
    show_system(page, row - stage - 1, box);
    if (ui.hovered(box)) pointed_at = row - stage - 1;
  });

  if (ui.measuring()) return;
  for (std::size_t system = 0; system < system_times_.size(); ++system)
    draw_waits(ui, list, system, wait_color);
  if (!pointed_at) return;
  draw_waits(ui, list, *pointed_at, theme::accent);
  page.help = waits_text(*pointed_at);
}

}  // namespace muster::tools
