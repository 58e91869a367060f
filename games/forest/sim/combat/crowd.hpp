// An index of all units, for what looks for friends or for bystanders.
#pragma once

#include "muster/spatial/areas.hpp"

#include "battle/sim/components.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

/// Marks whatever searches the CrowdGrid, which is built only while there is such a thing.
struct SearchesCrowd {};
MUSTER_TAG(SearchesCrowd);

/// The health that it spawned with.
struct Vitality {
  float full = 0;
};
MUSTER_COMPONENT(Vitality, full);

struct Healer {
  float amount = 0;  ///< Once a second.
};
MUSTER_COMPONENT(Healer, amount);

/// Every unit, where the UnitGrid has only those near an enemy. Its score is what a healer could give back.
struct CrowdGrid : AreaIndex {};
MUSTER_DERIVED(CrowdGrid);

inline void index_crowd(Write<CrowdGrid> grid,
                        Query<Position, Team, Health, const Flying*, const Vitality*, const Healer*> units,
                        Workers workers) {
  const auto place = [](Position position, Team team, Health health, const Flying* flying,
                        const Vitality* vitality, const Healer* healer) {
    return ScoredPlacement{position.at, layer_of(team.number, flying != nullptr),
                           vitality != nullptr && healer == nullptr ? vitality->full - health.left : 0};
  };
  grid->rebuild(workers, units, place);
}

}  // namespace forest
