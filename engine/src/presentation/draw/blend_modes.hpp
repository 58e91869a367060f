// Mixing pixels in the modes other than `normal`.
#pragma once

#include <span>

#include "muster/core/color.hpp"

namespace muster::detail {

/// `pixels` have premultiplied alpha, and `texels` do not.
void blend_in_mode(BlendMode mode, const Color* texels, std::span<Color> pixels);

}  // namespace muster::detail
