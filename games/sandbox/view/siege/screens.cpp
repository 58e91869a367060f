// The screens that start and end a siege.
#include <fmt/core.h>

#include "sandbox/view/siege/hud.hpp"

namespace sandbox {
namespace {

constexpr UiLayout screen_layout{
    .width = 440, .gap = 10, .padding = Vec2{26, 22}, .background = theme::panel.with_alpha(240)};

// It keeps the settings that this game was started with, unless that was from a save.
Launch siege_at(const Frame& frame, std::size_t level) {
  Launch launch{frame.launch.scene, frame.launch.settings};
  if (launch.settings.stored) launch.settings = {.preset = "siege"};
  launch.settings.assignments.push_back(
      fmt::format("siege={{level='{}', computer=false, players=1}}", siege_level_names[level]));
  return launch;
}

}  // namespace

void show_siege_start(const Frame& frame, Ui& ui, SiegeHudState& state) {
  ui.menu(state.menu, [&] {
    ui.panel(Anchor::centre, screen_layout, [&] {
      ui.label("Siege", {40, theme::accent});
      ui.paragraph(
          "Hold the keep through ten waves. The last is over 100,000 strong. Build walls and towers, and "
          "lead your troops to "
          "wherever the horde breaks through.",
          {16, theme::text});
      for (std::size_t level = 0; level < siege_level_names.size(); ++level) {
        if (ui.button(capitalised(siege_level_names[level]))) frame.requests.next = siege_at(frame, level);
      }
      if (ui.button("Watch the computer")) state.watches = true;
    });
  });
}

void show_siege_end(const Frame& frame, Ui& ui, SiegeHudState& state) {
  const auto& siege = frame.world.singleton<Siege>();
  const bool held = siege.winner == defenders;
  const auto level = static_cast<std::size_t>(siege.level);
  ui.menu(state.menu, [&] {
    ui.panel(Anchor::centre, screen_layout, [&] {
      ui.label(held ? "The keep stands" : "The keep has fallen", {34, held ? theme::accent : theme::warning});
      ui.paragraph(fmt::format("Wave {} of {} on {}, with {} of the horde slain.", siege.waves, wave_count,
                               siege_level_names[level], with_commas(siege.slain())),
                   {17, theme::text});
      if (frame.party == nullptr) {
        const bool has_next = held && level + 1 < siege_level_names.size();
        if (has_next && ui.button(fmt::format("Try {}", siege_level_names[level + 1])))
          frame.requests.next = siege_at(frame, level + 1);
        if (ui.button("Play again")) frame.requests.next = siege_at(frame, level);
      }
      if (ui.button("Look at the field")) state.watches = true;
      if (ui.button("Leave")) frame.requests.leave = true;
    });
  });
}

}  // namespace sandbox
