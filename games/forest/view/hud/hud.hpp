// The HUD. Each part is a function that draws it and handles its clicks, called in every frame.
#pragma once

#include <map>

#include "muster/ui/ui.hpp"

#include "battle/view/unit_renderer.hpp"
#include "forest/sim/namespace.hpp"
#include "forest/sim/scene.hpp"
#include "forest/view/field/field_camera.hpp"

namespace forest {

inline constexpr std::array speeds{1, 2, 4, 8};
inline constexpr float shop_height = 104;
inline constexpr float status_height = 62;
inline constexpr Color good_color = Color::hex(0x8be28b);

// The cards between the two grids' panels.
inline constexpr float card_room = 850;

enum class Dialog { none, start, menu, report };

// A match as the screen before it offers it.
struct MatchChoice {
  std::size_t map = 0;
  Bot opponent = Bot::normal;  // `none` where people play each other
  std::uint32_t team_size = 1;
};

// What the mouse is over: a unit type on a card or in a cell, an upgrade's card, or the blast's.
struct Pointed {
  std::optional<std::size_t> type = {};
  std::optional<PlayerCell> cell = {};
  std::optional<std::size_t> upgrade = {};
  bool blast = false;
};

// What the local player has chosen in the HUD. None of it is simulation state.
struct HudState {
  std::optional<std::uint32_t> player;  // Whose gold the shop spends. None when only bots play.
  std::size_t type = 0;
  std::size_t shop_page = 0;
  std::size_t speed = 0;  // Among `speeds`.
  bool paused = false;
  Preferences preferences;

  Dialog dialog = Dialog::none;
  MenuState menu;
  std::size_t report = 0;  // Among the Ledger's waves. One past the last is the whole match.
  std::size_t end_page = 0;
  MatchChoice next_match;
  bool restart = false;

  std::array<std::optional<std::uint32_t>, team_count> shown_players;  // In the panels, if not the usual one.
  std::optional<PlayerCell> dragged;
  Pointed pointed;  // In the last frame.

  std::optional<std::size_t> summarised;  // The Ledger's last record to have had a summary.
  float summary_seconds = 0;

  std::optional<std::size_t> lesson;  // While the tutorial runs.
  std::uint32_t lessons_done = 0;     // As bits. A player can do one before it is asked.

  float seconds = 0;       // Real ones, which also pass in a pause.
  bool commanded = false;  // A command is waiting, so one tick must run even in a pause.

  void open(Dialog which) {
    dialog = which;
    menu = {};
  }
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
  Pointed pointed = {};  // So far in this frame.
  std::map<std::pair<std::size_t, std::size_t>, int> edges = {};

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

  // The team that the people at this machine play, unless that is both or neither.
  std::optional<std::uint32_t> own_team() const;

  // 1 if the first type clearly beats as much gold of the second, -1 if it loses, and otherwise 0.
  int edge(std::size_t type, std::size_t other);

  // The type that the mouse is over on the other team's grid.
  std::optional<std::size_t> pointed_enemy() const;

  std::string_view name_of(std::size_t type) const;
  std::string name_of_player(std::uint32_t player) const;
  void portrait(Vec2 centre, float side, std::size_t type, std::uint32_t team, bool dimmed = false) const;

  // A green mark that points up for an edge of 1, and a red one that points down for -1.
  void mark_edge(Vec2 centre, int edge) const;

  // A pulsing frame, for what the tutorial asks to be clicked.
  void beckon(Box box) const;
};

void show_status_bar(Hud& hud);
void show_minimap(Hud& hud);
void show_shop_bar(Hud& hud);
void show_grid_panels(Hud& hud);

// It comes after every panel, since a click on one of those must not reach the field.
void show_ground_grids(Hud& hud);

// Placing, doubling, dragging and selling. Call it for the cell under the mouse, and `end_drag` after all
// grids.
void point_at_cell(Hud& hud, PlayerCell place);
void end_drag(Hud& hud);

// Above the shop: a tooltip, a choice of boons, the last wave's summary, a lesson and a notice.
void show_cards(Hud& hud, const Notice& notice);

// For what the mouse is over, as items of a row.
bool has_tooltip(const Hud& hud);
void show_tooltip(Hud& hud);

// The whole map in a box, as the camera starts. `place` then gives where a point of the ground is.
struct MapSketch {
  MapSketch(const FieldLayout& layout, Box box);

  Vec2 place(Vec2 ground) const;
  void draw(const Ui& ui, const FieldLayout& layout) const;

  Box inside;
  Vec2 centre;
  float scale;
};

}  // namespace forest
