// What a loaded or edited state of Pills must be like.
#include "sandbox/sim/pills/scene.hpp"

namespace sandbox {

Refusal PillsScene::check(const World& world) const {
  return StateCheck::run(world, [this](StateCheck& state) { examine(state); });
}

Refusal PillsScene::check_edit(const World& world, Entity edited) const {
  return StateCheck::run_for(edited, world, [this](StateCheck& state) { examine(state); });
}

void PillsScene::examine(StateCheck& state) const {
  examine_field(state, area());
  examine_pills(state);
}

void PillsScene::examine_pills(StateCheck& state) {
  state.kind<Pill, Position, Heading, Speed>(Perhaps<Prefab>{});
  state.optional_singleton<Collisions>();
  const Entity prefab = state.singleton<PillRules>().prefab;
  StateCheck::require(state.world().has<Pill>(prefab) && state.world().has<Prefab>(prefab),
                      "the pills' prefab is missing");
}

}  // namespace sandbox
