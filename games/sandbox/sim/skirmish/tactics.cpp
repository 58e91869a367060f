#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {

void begin_tactics(World& world, std::span<const TroopType> types) {
  if (world.find_singleton<NavGrid>() == nullptr) world.set_singleton(NoWalls{});
  world.set_all<Unit>(Stance{});
  world.set_all<Unit>(NavAgent{});
  const auto agent_for = [](float radius, Speed speed, Goal goal, Target target, Team team) {
    return NavAgent{radius, speed.value, target.who ? NavGoal::hold() : NavGoal::point(goal.at),
                    static_cast<std::uint8_t>(team.number)};
  };
  world.each([&](NavAgent& agent, Speed speed, Goal goal, Target target, Team team) {
    agent = agent_for(0, speed, goal, target, team);
  });

  const auto& prefabs = world.singleton<Roster>().prefabs;
  for (std::size_t type = 0; type < prefabs.size(); ++type) {
    const TroopType& stats = type < types.size() ? types[type] : TroopType{};
    for (const Entity prefab : prefabs[type]) {
      world.set(prefab, Stance{});
      world.set(prefab, agent_for(stats.radius, world.get<Speed>(prefab), world.get<Goal>(prefab), {},
                                  world.get<Team>(prefab)));
      if (stats.sight > 0) world.set(prefab, Sight{stats.sight});
    }
  }
}

}  // namespace sandbox
