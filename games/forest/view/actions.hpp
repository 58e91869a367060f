// Happy Forest's keys.
#pragma once

#include "muster/input/input.hpp"

namespace forest::actions {

inline constexpr muster::InputAction next_speed{"forest_speed", "Next speed", {muster::Key::space}};
inline constexpr muster::InputAction faster{"forest_faster", "Faster", {muster::Key::plus}};
inline constexpr muster::InputAction slower{"forest_slower", "Slower", {muster::Key::minus}};
inline constexpr muster::InputAction pause{"forest_pause", "Pause", {muster::Key::p}};
inline constexpr muster::InputAction undo{"forest_undo", "Undo", {muster::Key::z}};
inline constexpr muster::InputAction report{"forest_report", "Report", {muster::Key::r}};
inline constexpr muster::InputAction follow{
    "forest_follow", "Follow the fight", {muster::Key::f, muster::PadButton::north}};

}  // namespace forest::actions
