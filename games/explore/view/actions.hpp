// Explore's keys.
#pragma once

#include "muster/input/input.hpp"

namespace explore::actions {

inline constexpr muster::InputAction zoom_in{
    "explore_zoom_in", "Zoom in", {muster::Key::plus, muster::PadButton::right_shoulder}};
inline constexpr muster::InputAction zoom_out{
    "explore_zoom_out", "Zoom out", {muster::Key::minus, muster::PadButton::left_shoulder}};
inline constexpr muster::InputAction minimap{
    "explore_map", "Map", {muster::Key::m, muster::PadButton::north}};
inline constexpr muster::InputAction talk{
    "explore_talk", "Talk", {muster::Key::space, muster::PadButton::south}};
inline constexpr muster::InputAction journal{
    "explore_journal", "Journal", {muster::Key::j, muster::PadButton::west}};
inline constexpr muster::InputAction hide_keys{"explore_hide_keys", "Hide the keys", {muster::Key::h}};

}  // namespace explore::actions
