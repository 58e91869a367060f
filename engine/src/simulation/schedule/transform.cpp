#include "muster/schedule/transform.hpp"

#include "muster/ecs/hierarchy.hpp"

namespace muster {
namespace {

void follow_parent(World& world, std::span<const detail::Kin> kin, std::uint32_t index) {
  const Entity entity{index, kin[index].generation};
  const std::uint32_t parent = kin[index].parent;
  const auto above = world.find<WorldTransform>({parent, kin[parent].generation});
  const auto own = world.find<Transform>(entity);
  if (above && own && world.has<WorldTransform>(entity))
    world.set(entity, WorldTransform{above->value * *own});
}

}  // namespace

void propagate_transforms(World& world, Workers workers) {
  world.each(workers.executor, [](WorldTransform& placed, const Transform& own) { placed.value = own; });

  // Trees have no entity in common, so each task takes those whose roots are in its range.
  constexpr std::size_t task_entities = 1024;
  const std::span<const detail::Kin> kin = detail::kin_of(world);
  workers.executor.run((kin.size() + task_entities - 1) / task_entities, [&](std::size_t task) {
    const std::size_t end = std::min(kin.size(), (task + 1) * task_entities);
    for (auto root = static_cast<std::uint32_t>(task * task_entities); root < end; ++root) {
      if (kin[root].parent != detail::Kin::none) continue;
      detail::for_each_below(kin, root, [&](std::uint32_t index) { follow_parent(world, kin, index); });
    }
  });
}

}  // namespace muster
