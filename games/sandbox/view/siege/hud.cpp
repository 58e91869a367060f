#include "sandbox/view/siege/hud.hpp"

#include <fmt/format.h>

#include "battle/view/figure.hpp"
#include "sandbox/sim/siege/commands.hpp"
#include "sandbox/sim/siege/fort.hpp"
#include "sandbox/sim/siege/waves.hpp"
#include "sandbox/view/actions.hpp"

namespace sandbox {
namespace {

std::string coming_wave(const Siege& siege, std::uint64_t tick) {
  if (siege.is_over()) return "The siege is over";
  if (siege.waves == wave_count)
    return "The last wave. Dawn in " + clock_text(dawn_tick - std::min(tick, dawn_tick));
  std::vector<std::string_view> edges;
  for (std::size_t edge = 0; edge < edge_names.size(); ++edge) {
    if ((wave_edges(siege.waves) >> edge & 1U) != 0) edges.push_back(edge_names[edge]);
  }
  return fmt::format(
      "In {}: {} from {}", clock_text(siege.ticks_to_wave), with_commas(wave_size(siege.waves, siege.level)),
      edges.size() == edge_names.size() ? "all sides" : fmt::format("the {}", fmt::join(edges, ", ")));
}

void show_figure(Ui& ui, std::string_view caption, std::string_view value, Color color, float width) {
  ui.column({.width = width, .gap = 3}, [&] {
    ui.label(caption, {13, theme::faint});
    ui.label(value, {20, color});
  });
}

std::string advice_for(const Frame& frame, const SiegeHudState& state) {
  switch (state.tool.kind()) {
    case BuildTool::Kind::wall:
      return "Drag a line on the light ground. The horde walks round walls, or breaks the thinnest.";
    case BuildTool::Kind::tower:
      return "A tower shoots fast and hard, at a few at a time. Put it behind a wall.";
    case BuildTool::Kind::catapult: return "A catapult throws far, and hits dozens where the horde is thick.";
    case BuildTool::Kind::demolish: return "Drag over buildings, and get half of their worth back.";
    case BuildTool::Kind::none: break;
  }
  if (frame.world.count<Building>() == 1)
    return fmt::format("Ring the keep with walls, and put towers inside. {} and the wheel move the view.",
                       frame.input.name_of_direction());
  if (frame.world.singleton<Siege>().waves >= 3) return "";
  return fmt::format(
      "Drag to select troops. Right click: attack. With Ctrl: only move. {}: stand. Ctrl + digit: keep a "
      "group.",
      frame.input.name_of(actions::stand));
}

// Returns whether it was clicked, or its key pressed.
bool show_move(const Frame& frame, Ui& ui, const InputAction& action, std::optional<std::int64_t> cost,
               bool chosen) {
  const bool affordable = cost.value_or(0) <= frame.world.singleton<Siege>().gold;
  const bool clicked =
      ui.card({.width = 100, .height = 54, .gap = 4, .padding = Vec2{8, 0}}, {.chosen = chosen}, [&] {
        ui.label(action.title, {14, theme::text});
        ui.row({.gap = 0}, [&] {
          ui.label(cost ? with_commas(*cost) : " ", {14, affordable ? theme::accent : theme::warning},
                   Ui::fill);
          ui.label(frame.input.name_of(action), {14, theme::faint});
        });
      });
  return clicked || ui.input().pressed(action);
}

}  // namespace

std::string clock_text(std::uint64_t ticks) {
  return fmt::format("{}:{:02}", ticks / ticks_per_second / 60, ticks / ticks_per_second % 60);
}

void show_siege_status(const Frame& frame, Ui& ui, SiegeHudState& state) {
  const auto& siege = frame.world.singleton<Siege>();
  const float keep = frame.world.find<Health>(frame.world.singleton<Fort>().keep).value_or(Health{}).left /
                     type_of(BuildingKind::keep).health;
  const bool sets_pace = !frame.replaying && (frame.party == nullptr || frame.party->hosting);
  if (frame.input.pressed(actions::pause_siege) && sets_pace) state.paused = !state.paused;
  ui.panel({Anchor::top, {0, 8}}, {.padding = Vec2{16, 8}}, [&] {
    ui.row({.gap = 14}, [&] {
      show_figure(ui, "Gold", with_commas(siege.gold), theme::accent, 76);
      show_figure(ui, "Keep", fmt::format("{:.0f}%", std::ceil(100 * clamp(keep, 0, 1))),
                  keep < 1 ? theme::warning : theme::text, 62);
      show_figure(ui, "Horde", with_commas(siege.attacking), team_colors[horde], 92);
      show_figure(ui, "Slain", with_commas(siege.slain()), theme::text, 92);
      show_figure(ui,
                  fmt::format("Wave {} of {}, {}", siege.waves, wave_count,
                              siege_level_names[static_cast<std::size_t>(siege.level)]),
                  coming_wave(siege, frame.world.singleton<Clock>().tick), theme::text, 440);
      if (!sets_pace) return;
      if (ui.button("Pause", {.chosen = state.paused, .text_size = 15, .width = 70}))
        state.paused = !state.paused;
      if (ui.choice(state.speed, {"1×", "2×", "4×"}, {.text_size = 15, .width = 140})) state.paused = false;
    });
  });
  if (state.notice_seconds > 0)
    ui.panel({Anchor::top, {0, 84}}, {}, [&] { ui.label(state.notice, {18, theme::warning}); });
}

void show_siege_moves(const Frame& frame, Ui& ui, SiegeHudState& state) {
  const auto& siege = frame.world.singleton<Siege>();
  const std::uint32_t player = own_player(frame);
  const auto move = [&](const InputAction& action, std::optional<std::int64_t> cost, bool chosen = false) {
    return show_move(frame, ui, action, cost, chosen);
  };
  const auto tool = [&](const InputAction& action, BuildTool::Kind kind) {
    std::optional<std::int64_t> cost;
    if (kind != BuildTool::Kind::demolish) cost = type_of(static_cast<BuildingKind>(kind)).cost;
    if (move(action, cost, state.tool.kind() == kind)) state.tool.choose(kind);
  };
  const std::int64_t repairs = repair_cost(frame.world);
  const Box bar = ui.panel({Anchor::bottom_left, {8, 8}}, {.padding = Vec2{8, 8}}, [&] {
    ui.row({.gap = 6}, [&] {
      tool(actions::wall, BuildTool::Kind::wall);
      tool(actions::tower, BuildTool::Kind::tower);
      tool(actions::catapult, BuildTool::Kind::catapult);
      tool(actions::pull_down, BuildTool::Kind::demolish);
      if (move(actions::repair, repairs)) frame.send(Repair{player});
      if (move(actions::swordsmen, siege.squad_costs[0])) frame.send(Recruit{player, SiegeUnit::swordsman});
      if (move(actions::archers, siege.squad_costs[1])) frame.send(Recruit{player, SiegeUnit::archer});
      if (move(actions::all_troops, {})) state.select_all = true;
      if (move(actions::next_wave, {})) frame.send(CallWave{player});
    });
  });
  ui.text({bar.low.x + 6, bar.low.y - 24}, advice_for(frame, state), {16, theme::text});
  if (state.tool.cost() > 0)
    ui.text(ui.mouse() + Vec2{18, 10}, with_commas(state.tool.cost()), {16, theme::accent});
}

void show_siege_minimap(const Frame& frame, Ui& ui, SiegeHudState& state, const Picture& picture,
                        const Camera& camera) {
  constexpr float side = 200;
  const Box box = box_at(ui.size() - Vec2{side + 12, side + 12}, {side, side});
  ui.panel(box.grown(4));
  ui.image(box, picture);
  const Vec2 window = frame.input.size.extent();
  const std::array corners{Vec2{}, Vec2{window.x, 0}, window, Vec2{0, window.y}};
  const auto on_map = [&](std::size_t corner) {
    const Vec2 ground =
        camera.ground_at(corners[corner % corners.size()], frame.input.size).value_or(camera.target);
    return clamp(box.low + ground * (side / siege_map_side), box);
  };
  for (std::size_t corner = 0; corner < corners.size(); ++corner)
    ui.line(on_map(corner), on_map(corner + 1), 1, theme::text);
  if (const std::optional<Vec2> picked = state.on_minimap.follow(ui, box))
    state.look_at = *picked * siege_map_side;
}

}  // namespace sandbox
