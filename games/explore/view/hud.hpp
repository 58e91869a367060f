// The HUD: the finds, the minimap, the box of text and the keys, and over them the journal and the ending.
#pragma once

#include "explore/view/atlas.hpp"
#include "explore/view/narrator.hpp"

namespace explore {

inline constexpr Color wood_panel = Color::hex(0x1d2620).with_alpha(228);

struct HudParts {
  Box player;  // in the world
  bool minimap = true;
  bool keys = true;
  std::optional<Message> message;
};

// Returns where the minimap is, in pixels.
Box draw_hud(const Frame& frame, Ui& ui, Atlas& atlas, const Camera2D& camera, const HudParts& parts);

// These return false once the player has closed them.
bool show_journal(const Frame& frame, Ui& ui, Atlas& atlas, ListState& list);
bool show_ending(const Frame& frame, Ui& ui, MenuState& menu, std::uint64_t ended_tick);

}  // namespace explore
