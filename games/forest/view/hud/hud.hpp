// The HUD. Each part is a function that draws it and handles its clicks, called in every frame.
#pragma once

#include "muster/ui/ui.hpp"

#include "battle/view/unit_renderer.hpp"
#include "forest/sim/namespace.hpp"
#include "forest/sim/scene.hpp"
#include "forest/view/field/field_camera.hpp"

namespace forest {

inline constexpr std::array speeds{1, 2, 4, 8};
inline constexpr float shop_height = 104;
inline constexpr float status_height = 62;

// The panel of the menu and of the end screen.
inline const UiPlacement dialog_place{Anchor::centre, {0, -24}};
inline constexpr UiLayout dialog_layout{.width = 780,
                                        .height = 470,
                                        .gap = 16,
                                        .padding = Vec2{28, 26},
                                        .background = theme::panel.with_alpha(248)};

// What the local player has chosen in the HUD. None of it is simulation state.
struct HudState {
  std::optional<std::uint32_t> player;  // Whose gold the shop spends. None when only bots play.
  std::size_t type = 0;
  std::size_t shop_page = 0;
  std::size_t speed = 0;  // Among `speeds`.
  bool paused = false;
  bool menu_open = false;
  MenuState menu;
  Preferences preferences;

  Bot next_opponent = Bot::normal;
  std::size_t next_map = 0;
  bool restart = false;

  bool commanded = false;  // A command is waiting, so one tick must run even in a pause.
};

// A message that shows for a while.
struct Notice {
  std::string text;
  bool bad = false;
  float seconds_left = 0;
};

// What the parts of the HUD need in one frame.
struct Hud {
  const Frame& frame;
  Ui& ui;
  const Setup& setup;
  const FieldLayout& layout;
  const Rules& rules;
  const Match& match;
  UnitRenderer& unit_renderer;
  FieldCamera& field_camera;
  HudState& state;

  template <class Command>
  void send(const Command& command) {
    frame.send(command);
    state.commanded = true;
  }

  // Where a point on the ground appears, in the Ui's units.
  std::optional<Vec2> on_screen(Vec2 ground, float height = 0) const;

  // Whether the local player may command that player.
  bool commands(std::uint32_t player) const;
  bool sets_speed() const { return frame.party == nullptr || frame.party->hosting; }

  std::string_view name_of(std::size_t type) const;
  std::string name_of_player(std::uint32_t player) const;
  void portrait(Vec2 centre, std::size_t type, std::uint32_t team, bool dimmed = false) const;
};

std::string clock_text(double seconds);

void show_status_bar(Hud& hud);
void show_minimap(Hud& hud);
void show_shop_bar(Hud& hud);

// It comes after every panel, since a click on one of those must not reach the field.
void show_grids(Hud& hud);

void show_hints(Hud& hud, const Notice& notice);
void show_menu(Hud& hud);
void show_end_screen(Hud& hud);

// `foot` is the middle of the tooltip's lower edge.
void show_unit_tooltip(Hud& hud, Vec2 foot, std::size_t type, const Player& owner);
void show_upgrade_tooltip(Hud& hud, Vec2 foot, std::size_t index, const Player& owner);
void show_blast_tooltip(Hud& hud, Vec2 foot);

}  // namespace forest
