// What a loaded or edited state of Skirmish must be like.
#include "muster/navigation/flow_fields.hpp"
#include "muster/navigation/fog_of_war.hpp"

#include "sandbox/sim/siege/siege.hpp"
#include "sandbox/sim/skirmish/mass_battle.hpp"
#include "sandbox/sim/skirmish/players.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {
namespace {

void examine_tactics(StateCheck& state, bool hunts) {
  state.kind<Unit, Team, Position, Goal, Speed, Health, Weapon, Cooldown, Target, NavAgent, Stance>(
      Perhaps<Prefab, Sight, FogRevealer, NavTarget>{});
  state.optional_singleton<FlowFields>();
  state.every<Stance>(
      [hunts](Stance stance) { return stance.mode <= (hunts ? OrderMode::hunt : OrderMode::hold); });
  state.every<NavAgent>([hunts](const NavAgent& agent) {
    return agent.radius >= 0 && agent.radius <= NavAgent::widest_in_cells &&
           (hunts || agent.goal.kind != NavGoal::Kind::nearest);
  });
}

}  // namespace

void SkirmishScene::examine(StateCheck& state) const {
  const NavGrid* grid = has_map() ? &state.singleton<NavGrid>() : state.optional_singleton<NavGrid>();
  const bool no_walls = state.optional_singleton<NoWalls>() != nullptr;
  StateCheck::require(grid == nullptr || (grid->is_sound() && grid->cell_size == 1 && !no_walls),
                      "the grid is not sound");
  examine_field(state, has_map() ? grid->area() : area());
  examine_pills(state);
  if (has_tactics(state.world())) {
    examine_tactics(state, builder_.on);
  } else {
    state.kind<Unit, Team, Position, Goal, Speed, Health, Weapon, Cooldown, Target>(Perhaps<Prefab>{});
  }
  state.optional_singleton<MassBattle>();
  state.optional_singleton<ComputerSeats>();
  examine_units(state, types_.size());
  if (siege_.on) examine_siege(state, types_.size());
  if (builder_.on) examine_builder(state, types_.size());
}

}  // namespace sandbox
