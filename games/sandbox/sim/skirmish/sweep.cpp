// What a sweep records of a battle between Skirmish's two armies.
#include "muster/scene/sweep_options.hpp"

#include "battle/sim/march.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "sandbox/sim/skirmish/tactics.hpp"

namespace sandbox {
namespace {

// One army is gone, or the survivors have passed each other and rest at their goals.
bool battle_is_over(const World& world) {
  if (const auto* siege = world.find_singleton<Siege>()) return siege->is_over();
  std::array<bool, team_count> alive{};
  bool active = false;
  world.each([&](Team team, Position position, Goal goal, Target target, const NavAgent* agent) {
    alive[team.number] = true;
    active = active || target.who ||
             (agent != nullptr ? !agent->arrived() : length(goal.at - position.at) > resting_distance);
  });
  return !alive[0] || !alive[1] || !active;
}

}  // namespace

// Except in a siege, the team with more health left wins.
MatchOutcome SkirmishScene::match_outcome(const World& world) const {
  std::array<int, team_count> units{};
  std::array<float, team_count> health{};
  world.each([&](Team team, Health one) {
    ++units[team.number];
    health[team.number] += one.left;
  });
  MatchOutcome result{.teams = team_count,
                      .numbers = {{"units", units[0], units[1]}, {"health", health[0], health[1]}}};
  if (health[0] != health[1]) result.winner = health[0] > health[1] ? 0 : 1;
  if (siege_.on) result.winner = world.singleton<Siege>().winner;
  return result;
}

void SkirmishScene::describe_sweep(SweepOptions& options) const {
  options.title = "Skirmish";
  options.finished = battle_is_over;
  options.default_settings = "battle.army = 100";
}

}  // namespace sandbox
