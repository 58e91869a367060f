#include "sandbox/sim/pills/commands.hpp"

namespace sandbox {
namespace {

Refusal spawn_pills(World& world, const SpawnPills& command, Random random) {
  if (Refusal refusal = check_room(world, command.count)) return refusal;
  const auto existing = static_cast<std::uint32_t>(world.count<Pill>());
  const Vec2 centre = world.singleton<Field>().area.centre();
  world.instantiate_many(
      world.singleton<PillRules>().prefab, command.count, [&](Position& position, Heading& heading) {
        position.at =
            existing == 0 ? centre : world.get<Position>(world.nth<Pill>(random.below(existing))).at;
        heading.direction = random.direction();
      });
  return {};
}

Refusal spawn_pill(World& world, const SpawnPill& command, Random /*random*/) {
  if (Refusal refusal = check_room(world, 1)) return refusal;
  const bool resting = length_squared(command.direction) < negligible;
  world.instantiate(world.singleton<PillRules>().prefab, Position{command.position},
                    Heading{resting ? command.direction : normalised(command.direction)});
  return {};
}

Refusal remove_pills(World& world, const RemovePills& command, Random /*random*/) {
  std::size_t left = world.count<Pill>();
  for (std::uint32_t removed = 0; removed < command.count && left > 0; ++removed) {
    world.destroy(world.nth<Pill>(--left));
  }
  return {};
}

Refusal set_collisions(World& world, const SetCollisions& command, Random /*random*/) {
  if (command.on) {
    world.set_singleton(Collisions{});
  } else {
    world.remove_singleton<Collisions>();
  }
  return {};
}

}  // namespace

void add_pill_commands(CommandTable& table) {
  const auto count = [](Form& form, auto& command) {
    form.field("count", command.count, Whole{0, crowd_limit}, "How many.");
  };
  table.add<SpawnPills>(
      "Starts each new pill on a random existing one, or at the centre, heading a random way.", count,
      spawn_pills);
  table.add<SpawnPill>(
      "Adds one pill.",
      [](Form& form, SpawnPill& command) {
        form.required("pos", command.position, Pair{coordinate}, "Where, as [x, z].");
        form.required("dir", command.direction, Pair{coordinate}, "Which way. It is scaled to length 1.");
      },
      spawn_pill);
  table.add<RemovePills>("Removes the newest pills, or as many as there are.", count, remove_pills);
  table.add<SetCollisions>(
      "Switches collisions between pills.",
      [](Form& form, SetCollisions& command) {
        form.required("on", command.on, Flag{}, "Whether they collide.");
      },
      set_collisions);
}

}  // namespace sandbox
