// Siege's interface: the bars, the minimap, and the screens at the start and the end.
#pragma once

#include "muster/ui/ui.hpp"

#include "sandbox/view/siege/build_tool.hpp"

namespace sandbox {

// What the interface keeps from frame to frame, and shares with the view.
struct SiegeHudState {
  BuildTool tool;
  bool commands = false;  // whether this player may give moves
  bool paused = false;
  std::size_t speed = 0;  // among `speeds`
  std::optional<Vec2> look_at;
  bool select_all = false;
  std::string notice;
  float notice_seconds = 0;
  bool watches = false;  // has put away the first screen, or the last
  MenuState menu;
  Drag on_minimap;

  static constexpr std::array speeds{1.0F, 2.0F, 4.0F};
};

// Each also answers the mouse, and its own keys.
void show_siege_status(const Frame& frame, Ui& ui, SiegeHudState& state);
void show_siege_moves(const Frame& frame, Ui& ui, SiegeHudState& state);
void show_siege_minimap(const Frame& frame, Ui& ui, SiegeHudState& state, const Picture& picture,
                        const Camera& camera);

void show_siege_start(const Frame& frame, Ui& ui, SiegeHudState& state);
void show_siege_end(const Frame& frame, Ui& ui, SiegeHudState& state);

// As minutes and seconds.
std::string clock_text(std::uint64_t ticks);

}  // namespace sandbox
