// One wave of one unit type against one of another, at equal gold, by the real rules.
#pragma once

#include "muster/scene/scene.hpp"

namespace forest {

inline constexpr std::uint32_t duel_gold = 240;

/// What the first type has left standing less what the second has, as a share of its health: from -1 to 1.
/// Each side buys as many as `gold` and its grid allow, and has every tier and no other upgrade.
float duel(muster::SettingSources settings, std::size_t first, std::size_t second, std::uint32_t gold);

}  // namespace forest
