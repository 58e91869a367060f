// The keys of Pills and Skirmish, of the battle builder, and of Siege.
#pragma once

#include "muster/input/input.hpp"

namespace sandbox::actions {

inline constexpr muster::InputAction add_pill{"sandbox_add_pill", "Add a pill", {muster::Key::space}};
inline constexpr muster::InputAction add_hundred{"sandbox_add_hundred", "Add 100 pills", {muster::Key::c}};
inline constexpr muster::InputAction remove_pill{"sandbox_remove_pill", "Remove a pill", {muster::Key::m}};
inline constexpr muster::InputAction collisions{"sandbox_collisions", "Collisions", {muster::Key::k}};
inline constexpr muster::InputAction hide_keys{"sandbox_hide_keys", "Hide the keys", {muster::Key::h}};
inline constexpr muster::InputAction take_command{"sandbox_take_command", "Take command", {muster::Key::tab}};
inline constexpr muster::InputAction stand{"sandbox_stand", "Troops stand", {muster::Key::t}};

inline constexpr muster::InputAction fight{"builder_fight", "Fight, pause", {muster::Key::space}};
inline constexpr muster::InputAction undo_stroke{"builder_undo", "Undo", {muster::Key::z}};
inline constexpr muster::InputAction charge{"builder_charge", "Troops charge", {muster::Key::c}};

inline constexpr muster::InputAction wall{"siege_wall", "Wall", {muster::Key::z}};
inline constexpr muster::InputAction tower{"siege_tower", "Tower", {muster::Key::x}};
inline constexpr muster::InputAction catapult{"siege_catapult", "Catapult", {muster::Key::c}};
inline constexpr muster::InputAction pull_down{"siege_pull_down", "Pull down", {muster::Key::v}};
inline constexpr muster::InputAction repair{"siege_repair", "Repair all", {muster::Key::r}};
inline constexpr muster::InputAction swordsmen{"siege_swordsmen", "Swordsmen", {muster::Key::f}};
inline constexpr muster::InputAction archers{"siege_archers", "Archers", {muster::Key::g}};
inline constexpr muster::InputAction all_troops{"siege_all_troops", "All troops", {muster::Key::b}};
inline constexpr muster::InputAction next_wave{"siege_next_wave", "Next wave", {muster::Key::n}};
inline constexpr muster::InputAction pause_siege{"siege_pause", "Pause", {muster::Key::space}};

}  // namespace sandbox::actions
