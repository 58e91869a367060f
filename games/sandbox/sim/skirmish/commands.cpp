#include "sandbox/sim/skirmish/commands.hpp"

#include "battle/sim/spread.hpp"

namespace sandbox {
namespace {

Vec2 near_base(const World& world, std::uint32_t team, Random& random) {
  constexpr float spread = 8;
  return world.singleton<Roster>().base_points[team] + Vec2{random.between(-spread, spread), 0};
}

Refusal spawn_one(World& world, const SpawnUnit& command, Random random) {
  if (Refusal refusal = check_room(world, 1)) return refusal;
  spawn_unit(world, command.type, command.team,
             command.position.value_or(near_base(world, command.team, random)));
  return {};
}

Refusal spawn_block(World& world, const SpawnBlock& command, Random /*random*/) {
  if (Refusal refusal = check_room(world, command.count)) return refusal;
  const std::vector<Vec2> places = spread_over(command.box, command.count, world.find_singleton<NavGrid>());
  if (places.size() < command.count) return "that box has no free ground";
  world.instantiate_many(world.singleton<Roster>().prefabs[command.type][command.team], places.size(),
                         [place = places.begin()](Position& position) mutable { position.at = *place++; });
  return {};
}

Refusal spawn_wave(World& world, const SpawnWave& command, Random random) {
  if (Refusal refusal = check_room(world, std::size_t{command.count} * team_count)) return refusal;
  const auto types = static_cast<std::uint32_t>(world.singleton<Roster>().prefabs.size());
  for (std::uint32_t pair = 0; pair < command.count; ++pair) {
    const std::uint32_t type = random.below(types);
    for (std::uint32_t team = 0; team < team_count; ++team)
      spawn_unit(world, type, team, near_base(world, team, random));
  }
  return {};
}

}  // namespace

void add_battle_commands(CommandTable& table, std::span<const TroopType> types) {
  Choice ids;
  for (const TroopType& type : types) ids.names.push_back(id_of(type));
  table.add<SpawnUnit>(
      "Adds one unit.",
      [ids](Form& form, SpawnUnit& command) {
        form.required("team", command.team, Whole{0, team_count - 1}, "Team 0 starts at low z.");
        form.field("unit", command.type, ids, "The id of its type.");
        form.field("pos", command.position, Maybe{Pair{coordinate}},
                   "Where, as [x, z]. Without it: the team's base point, shifted along x by up to 8.");
      },
      spawn_one);
  table.add<SpawnBlock>(
      "Spreads units evenly over the free ground in a box.",
      [ids](Form& form, SpawnBlock& command) {
        form.required("team", command.team, Whole{0, team_count - 1}, "Whose they are.");
        form.required("count", command.count, Whole{0, crowd_limit}, "How many.");
        form.required("box", command.box, Corners{coordinate}, "Where, as [x0, z0, x1, z1].");
        form.field("unit", command.type, ids, "The id of their type.");
      },
      spawn_block);
  table.add<SpawnWave>(
      "Picks a random type and adds one for each team, again and again.",
      [](Form& form, SpawnWave& command) {
        form.field("count", command.count, Whole{0, crowd_limit / team_count}, "Units a team.");
      },
      spawn_wave);
}

}  // namespace sandbox
