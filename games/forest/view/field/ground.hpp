// Paints the ground: grass, the roads, water, and the grids' lines.
#pragma once

#include "muster/draw/image.hpp"

#include "forest/view/field/field_layout.hpp"

namespace forest {

// What the ground fades into at its edges.
inline constexpr Color deep_forest = Color::hex(0x1d3a26);

Image paint_ground(const FieldLayout& layout, Box area);

}  // namespace forest
