// The match in words.
#pragma once

#include "forest/sim/ledger.hpp"
#include "forest/view/hud/hud.hpp"

namespace forest {

std::string clock_text(double seconds);

// Of an upgrade or a map.
template <class T>
const std::string& title_of(const T& named) {
  return named.name.empty() ? named.id : named.name;
}

// What one level does, such as "+30% damage for melee units".
std::string effect_of(const Hud& hud, const Upgrade& upgrade);

// "Your", or else "Blue's".
std::string whose(const Hud& hud, std::uint32_t team);

// Whose line broke in that record and when, what did the damage, and what would answer that.
std::string story_of_wave(Hud& hud, const Ledger& ledger, std::size_t record);

// The part of that about what harmed this team.
std::string story_of_damage(Hud& hud, const WaveRecord& record, std::uint32_t victim);

}  // namespace forest
