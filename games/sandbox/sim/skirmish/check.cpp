// What a loaded or edited state of Skirmish must be like.
#include "sandbox/sim/skirmish/mass_battle.hpp"
#include "sandbox/sim/skirmish/scene.hpp"

namespace sandbox {

void SkirmishScene::examine(StateCheck& state) const {
  PillsScene::examine(state);
  state.kind<Unit, Team, Position, Goal, Speed, Health, Weapon, Cooldown, Target>(Perhaps<Prefab>{});
  state.optional_singleton<MassBattle>();
  examine_units(state, types_.size());
}

}  // namespace sandbox
