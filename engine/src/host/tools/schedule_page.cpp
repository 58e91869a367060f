#include "host/tools/schedule_page.hpp"

#include <numeric>

#include <fmt/format.h>

namespace muster::tools {
namespace {

constexpr float graph_width = 62;
constexpr Color wait_color = Color::hex(0x5f7f9c);

Vec2 node_in(Box row) { return {row.low.x + graph_width, row.centre().y}; }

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

void SchedulePage::draw_waits(const Page& page, const RowList::Shown& shown, std::size_t system,
                              Color color) const {
  constexpr int pieces = 20;
  for (const std::size_t other : outline_.systems[system].waits_for) {
    const Vec2 from = node_in(shown.box(row_of(other)));
    const Vec2 to = node_in(shown.box(row_of(system)));
    const float height = to.y - from.y;
    const float bulge = (graph_width - 4) * height / (height + 4 * row_height);
    const auto point = [&](int piece) {
      const float angle = pi * static_cast<float>(piece) / pieces;
      return from + Vec2{-bulge * std::sin(angle), height * (1 - std::cos(angle)) / 2};
    };
    for (int piece = 0; piece < pieces; ++piece) {
      if (!page.rows.contains(point(piece)) && !page.rows.contains(point(piece + 1))) continue;
      page.ui.line(clamp(point(piece), page.rows), clamp(point(piece + 1), page.rows), 1.4F, color);
    }
    if (page.rows.contains(to))
      page.ui.polygon({to - Vec2{3, 0}, to - Vec2{10, 5}, to - Vec2{11, -2}}, color);
  }
}

void SchedulePage::show(Page& page) {
  page.write(page.heading, fmt::format("{} systems", outline_.systems.size()), strong,
             time_text(std::accumulate(stage_times_.begin(), stage_times_.end(), 0.F)) + " a tick");
  page.help = ticks_ == 0 ? "Play or step to measure the times."
                          : "An arrow leads to a system that must wait. A stage's time is the clock's, and a "
                            "system's is summed over the threads.";

  const RowList::Shown shown =
      list_.show(page.ui, page.rows, stage_times_.size() + system_times_.size(), row_height);
  const auto in_sight = [&](std::size_t row) { return row >= shown.first && row < shown.end; };
  for (std::size_t stage = 0; stage < stage_times_.size(); ++stage) {
    const std::size_t row = row_of(outline_.stage_starts[stage]) - 1;
    if (!in_sight(row)) continue;
    const Box box = narrowed(shown.box(row), graph_width - 10);
    page.ui.rectangle(box.grown(-1), theme::control, 4);
    page.write(box, fmt::format("Stage {}", stage + 1), quiet, time_text(stage_times_[stage]), theme::faint);
  }

  std::optional<std::size_t> pointed_at;
  for (std::size_t system = 0; system < system_times_.size(); ++system) {
    draw_waits(page, shown, system, wait_color);
    if (in_sight(row_of(system)) && page.points_at(shown.box(row_of(system)))) pointed_at = system;
  }
  if (pointed_at) {
    draw_waits(page, shown, *pointed_at, theme::accent);
    page.help = waits_text(*pointed_at);
  }

  for (std::size_t system = 0; system < system_times_.size(); ++system) {
    if (!in_sight(row_of(system))) continue;
    const Box row = shown.box(row_of(system));
    const Box box = narrowed(row, graph_width + 6);
    const float share = system_times_[system] / max(std::ranges::max(system_times_), 1e-3F);
    const TextStyle style{plain.size, system == pointed_at ? theme::accent : theme::text};
    page.ui.rectangle(narrowed(box.grown(-2), 0, (box.size().x - 4) * (1 - share)),
                      theme::accent.with_alpha(48), 3);
    page.ui.circle(node_in(row), 3.5F, style.color);
    page.write(box, outline_.systems[system].name, style, time_text(system_times_[system]));
  }
}

}  // namespace muster::tools
