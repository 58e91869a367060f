// Walking a tree and looking its entities up takes longer than the arithmetic. So the walk is written down,
// and serves until a parent changes or a row with a WorldTransform comes, goes or moves.
#include "muster/schedule/transform.hpp"

#include "muster/ecs/hierarchy.hpp"
#include "muster/schedule/query.hpp"

namespace muster {
namespace detail {

/// An entity in a tree. Both of its components are five columns of floats.
struct TransformNode {
  std::byte* placed;  // its WorldTransform, or null
  std::byte* own;     // its Transform; null unless it follows its parent
  std::uint32_t stride;
  std::uint32_t parent;  // among the nodes
  std::uint32_t index;
};

static_assert(sizeof(Transform) == 5 * sizeof(float) && sizeof(WorldTransform) == sizeof(Transform));

struct TransformWalks {
  std::vector<std::vector<TransformNode>> by_task;  // parents first, a depth at a time
  std::uint64_t changes = UINT64_MAX;
};
MUSTER_DERIVED(TransformWalks);

namespace {

/// Trees have no entity in common, so each task takes those whose roots are in a range of so many indices.
constexpr std::size_t task_entities = 1024;

MUSTER_FLATTEN void walk_trees(const Storage& storage, std::span<const Kin> kin, std::size_t task,
                               std::vector<TransformNode>& nodes) {
  const auto add = [&](std::uint32_t index, std::uint32_t parent, bool follows) {
    const Location location = storage.entities().locate({index, kin[index].generation});
    const Cell placed = storage.find(location, type_id<WorldTransform>);
    const Cell own = placed && follows ? storage.find(location, type_id<Transform>) : Cell{};
    TransformNode& node = nodes.emplace_back();
    node.placed = placed ? placed.columns.first + placed.row * sizeof(float) : nullptr;
    node.own = own ? own.columns.first + own.row * sizeof(float) : nullptr;
    node.stride = static_cast<std::uint32_t>(placed.columns.stride);
    node.parent = parent;
    node.index = index;
  };
  nodes.clear();
  const std::size_t end = std::min(kin.size(), (task + 1) * task_entities);
  for (auto root = static_cast<std::uint32_t>(task * task_entities); root < end; ++root) {
    if (kin[root].parent == Kin::none && kin[root].first != Kin::none) add(root, 0, false);
  }
  for (std::uint32_t parent = 0; parent < nodes.size(); ++parent) {
    for (std::uint32_t child = kin[nodes[parent].index].first; child != Kin::none; child = kin[child].next)
      add(child, parent, nodes[parent].placed != nullptr);
  }
}

void follow_parents(std::span<const TransformNode> nodes, Simd simd) {
  with_simd(simd, [nodes](auto /*vectors*/) MUSTER_INLINE {
    for (const TransformNode& node : nodes) {
      if (node.own == nullptr) continue;
      const TransformNode& parent = nodes[node.parent];
      const Transform above = load<WorldTransform>({parent.placed, parent.stride}, 0).value;
      store({node.placed, node.stride}, 0,
            WorldTransform{above * load<Transform>({node.own, node.stride}, 0)});
    }
  });
}

}  // namespace
}  // namespace detail

void propagate_transforms(World& world, Workers workers) {
  detail::Storage& storage = world.storage();
  storage.writes().note_everyone(type_id<WorldTransform>);
  Query<WorldTransform&, const Transform&>(world).each(
      workers, [](WorldTransform& placed, const Transform& own) { placed.value = own; });
  const std::span<const detail::Kin> kin = detail::kin_of(world);
  if (kin.empty()) return;

  auto& walks = world.ensure_singleton<detail::TransformWalks>();
  std::uint64_t changes = storage.family_changes();
  for (const detail::Archetype* archetype : storage.archetypes())
    changes += archetype->has(type_id<WorldTransform>) ? archetype->row_changes() : 0;
  const bool stale = std::exchange(walks.changes, UINT64_MAX) != changes;

  walks.by_task.resize((kin.size() + detail::task_entities - 1) / detail::task_entities);
  workers.executor.run(walks.by_task.size(), [&](std::size_t task) {
    if (stale) detail::walk_trees(storage, kin, task, walks.by_task[task]);
    detail::follow_parents(walks.by_task[task], workers.simd);
  });
  walks.changes = changes;
}

}  // namespace muster
