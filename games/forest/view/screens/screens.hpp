// The dialogs over the field. A local game stands still while one is open.
#pragma once

#include "forest/view/hud/wording.hpp"

namespace forest {

inline const UiPlacement dialog_place{Anchor::centre, {0, -20}};
inline constexpr UiLayout dialog_layout{.width = 820,
                                        .height = 530,
                                        .gap = 12,
                                        .padding = Vec2{28, 22},
                                        .background = theme::panel.with_alpha(250)};

// The map, the opponent and the players a side: as this match has them, and as the player last chose them.
MatchChoice choice_of(const Setup& setup);
MatchChoice remembered_choice(const GameShell& shell, const Setup& setup);

// Remembers the choice, and returns it as a setting.
std::string commit_choice(GameShell& shell, const Setup& setup, const MatchChoice& choice);

void show_start_screen(Hud& hud);
void show_menu(Hud& hud);
void show_end_screen(Hud& hud);

// The world must have a Ledger for these.
void open_report(Hud& hud, std::size_t record);
void toggle_report(Hud& hud);
void show_report(Hud& hud);

// Both teams' damage for each type, as an item that fills its column.
void show_damage_tables(Hud& hud, const WaveRecord& record);

// It plays that wave's fight again. There is none if the game cannot go back so far.
void show_watch_button(Hud& hud, const WaveRecord& record, std::string_view caption,
                       const ButtonStyle& style);

}  // namespace forest
