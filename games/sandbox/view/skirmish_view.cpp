#include "sandbox/view/skirmish_view.hpp"

#include "muster/ui/ui.hpp"

#include "sandbox/sim/skirmish/commands.hpp"
#include "sandbox/view/health_bars.hpp"

namespace sandbox {

void SkirmishView::control(const Frame& frame) {
  PillsView::control(frame);
  if (frame.party != nullptr) {
    commanded_ = frame.party->own_seat();
  } else if (frame.input.pressed(actions::take_command)) {
    commanded_ =
        commanded_ == team_count - 1 ? std::nullopt : std::optional(commanded_ ? *commanded_ + 1 : 0);
    troops_ = {};
  }
  if (commanded_) return troops_.control(frame, frame.input, arena().camera(frame).camera(), {}, *commanded_);
  if (frame.input.pressed(Key::digit1)) frame.send(SpawnUnit{.team = 0});
  if (frame.input.pressed(Key::digit2)) frame.send(SpawnUnit{.team = 1});
  if (frame.input.pressed(Key::digit3)) frame.send(SpawnWave{});
}

void SkirmishView::draw(const Frame& frame, DrawList& list) {
  if (!warning_.empty()) frame.requests.warning = std::exchange(warning_, {});
  PillsView::draw(frame, list);
  const auto everyone = [](Vec2 /*at*/, Team /*team*/) { return true; };
  unit_renderer_.draw(frame, arena().tween(), list, everyone);
  draw_health_bars(frame, unit_renderer_, arena().tween(), list, everyone);
  if (const auto* grid = frame.world.find_singleton<NavGrid>()) walls_.draw(*grid, list);
  list.overlay.set_order(-1);
  troops_.draw(frame, unit_renderer_, arena().tween(), list);
}

std::optional<Box> SkirmishView::locate(const Frame& frame, const DrawList& list, Entity entity) const {
  if (frame.world.has<Unit>(entity)) return unit_renderer_.locate(frame, list, arena().tween(), entity);
  return PillsView::locate(frame, list, entity);
}

void SkirmishView::add_rows(const Frame& frame, std::vector<Row>& figures, std::vector<Row>& keys) const {
  std::array<std::size_t, team_count> living{};
  frame.world.each([&](Team team) { ++living[team.number]; });
  for (std::uint32_t team = 0; team < team_count; ++team) {
    figures.push_back({team_names[team], with_commas(living[team]), team_colors[team]});
  }
  if (commanded_) {
    keys.insert(keys.end(),
                {{"In command of",
                  std::string(team_names[*commanded_]) + ", " + frame.input.name_of(actions::take_command),
                  team_colors[*commanded_]},
                 {"Select", "click, drag", theme::accent},
                 {"Attack", "right click", theme::accent},
                 {"Only move", "with Ctrl", theme::accent},
                 {"Stand", frame.input.name_of(actions::stand), theme::accent},
                 {"Keep a group", "Ctrl + digit", theme::accent}});
    return;
  }
  keys.push_back({"Take command", frame.input.name_of(actions::take_command), theme::accent});
  keys.push_back({"A blue or orange unit", "1, 2", theme::accent});
  keys.push_back({"A wave for both", "3", theme::accent});
}

}  // namespace sandbox
