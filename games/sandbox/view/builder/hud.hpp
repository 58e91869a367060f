// The battle builder's bars, and its result.
#pragma once

#include "muster/ui/ui.hpp"

#include "battle/view/unit_renderer.hpp"
#include "sandbox/sim/builder/builder.hpp"

namespace sandbox {

// What the player has chosen. None of it is simulation state.
struct BuilderHudState {
  static constexpr std::array speeds{1.F, 2.F, 4.F, 8.F};
  static constexpr std::array brushes{1.F, 3.F, 6.F, 12.F, 30.F};

  Paint::With with = Paint::With::units;
  std::uint32_t team = 0;
  std::size_t type = 0;
  std::size_t brush = 2;  // Among `brushes`. Walls and fences have a thin one of their own.
  std::size_t wall_brush = 0;
  std::size_t speed = 0;
  bool paused = false;
  std::size_t commanded = team_count;  // The team that the mouse selects and orders, or neither.
  bool charges = false;                // The button has been clicked.
  bool looks_at_field = false;         // The result has been put aside.
  MenuState menu;
  std::string notice;
  float notice_seconds = 0;

  std::size_t& brush_in_use() {
    return with == Paint::With::wall || with == Paint::With::fence ? wall_brush : brush;
  }
};

struct BuilderHud {
  const Frame& frame;
  Ui& ui;
  BuilderHudState& state;
  UnitRenderer& units;
  std::span<const TroopType> types;
};

void show_builder_hud(const BuilderHud& hud);

}  // namespace sandbox
