#include "muster/ecs/hierarchy.hpp"

#include "muster/ecs/detail/attachment.hpp"

namespace muster {
namespace detail {

struct FamilyTree {
  std::vector<Kin> kin;  // by entity index
};
MUSTER_SINGLETON(FamilyTree, kin);

extern const Attachment family_attachment;

template <>
inline constexpr const Attachment* attachment_of<FamilyTree> = &family_attachment;

std::span<const Kin> kin_of(const World& world) {
  const auto* tree = world.singletons().has_attachments() ? world.find_singleton<FamilyTree>() : nullptr;
  return tree != nullptr ? std::span(tree->kin) : std::span<const Kin>();
}

}  // namespace detail

namespace {

using detail::FamilyTree;
using detail::Kin;

bool has_kin(std::span<const Kin> kin, Entity entity) {
  return entity && entity.index < kin.size() && kin[entity.index].generation == entity.generation;
}

void leave_parent(std::span<Kin> kin, std::uint32_t index) {
  Kin& own = kin[index];
  if (own.parent == Kin::none) return;
  (own.previous == Kin::none ? kin[own.parent].first : kin[own.previous].next) = own.next;
  (own.next == Kin::none ? kin[own.parent].last : kin[own.next].previous) = own.previous;
  own.parent = own.previous = own.next = Kin::none;
}

void join_parent(World& world, Entity child, Entity parent) {
  ++world.storage().family_changes();
  auto* tree = world.find_singleton<FamilyTree>();
  std::vector<Kin>& kin = (tree != nullptr ? *tree : world.set_singleton(FamilyTree{})).kin;
  kin.resize(std::max<std::size_t>(kin.size(), std::max(child.index, parent.index) + 1));
  leave_parent(kin, child.index);
  Kin& own = kin[child.index];
  Kin& above = kin[parent.index];
  own.generation = child.generation;
  above.generation = parent.generation;
  own.parent = parent.index;
  own.previous = above.last;
  (above.last == Kin::none ? above.first : kin[above.last].next) = child.index;
  above.last = child.index;
}

// Leaves go first, so no depth can exhaust the stack.
void forget_kin(World& world, Entity entity) {
  const std::span<Kin> kin = world.singleton<FamilyTree>().kin;
  if (!has_kin(kin, entity)) return;
  ++world.storage().family_changes();
  for (std::uint32_t at = entity.index;;) {
    while (kin[at].first != Kin::none) at = kin[at].first;
    const Kin leaf = kin[at];
    leave_parent(kin, at);
    kin[at] = {};
    if (at == entity.index) return;
    world.destroy({at, leaf.generation});
    at = leaf.parent;
  }
}

void copy_kin(const World& from, Entity original, World& to, Entity copy, const detail::CopyMap& map) {
  if (const Entity parent = map.copy_of(parent_of(from, original))) join_parent(to, copy, parent);
}

void describe_kin(const World& world, Entity entity, std::vector<ComponentText>& components) {
  std::vector<FieldText> fields;
  const auto add = [&](const std::string& name, Entity relative) {
    detail::describe_value(detail::shape_of<Entity>(), &relative, name, fields);
  };
  if (const Entity parent = parent_of(world, entity)) add("parent", parent);
  std::size_t number = 0;
  for (const Entity child : children_of(world, entity)) add("children." + std::to_string(number++), child);
  if (!fields.empty()) components.push_back({"Hierarchy", std::move(fields)});
}

// Each step checks the link back, so a list that loops is refused when it comes round.
bool children_fit(std::span<const Kin> kin, std::uint32_t parent) {
  std::uint32_t previous = Kin::none;
  for (std::uint32_t at = kin[parent].first; at != Kin::none; previous = std::exchange(at, kin[at].next)) {
    if (at >= kin.size() || kin[at].parent != parent || kin[at].previous != previous) return false;
  }
  return kin[parent].last == previous;
}

void check_kin(const World& world) {
  const std::span<const Kin> kin = detail::kin_of(world);
  const auto require = [](bool sound) {
    if (!sound) misuse({"its parents and children do not fit together"});
  };
  require(kin.size() <= world.storage().entities().slots());
  std::size_t members = 0;
  for (std::uint32_t index = 0; index < kin.size(); ++index) {
    const Kin& own = kin[index];
    require(own.generation == 0 ? own == Kin{}
                                : world.alive({index, own.generation}) && children_fit(kin, index));
    members += own.generation != 0 ? 1 : 0;
  }
  // What no root leads to is part of a cycle, or is missing from its parent's list.
  std::size_t reached = 0;
  for (std::uint32_t index = 0; index < kin.size(); ++index) {
    if (kin[index].generation == 0 || kin[index].parent != Kin::none) continue;
    require(kin[index].previous == Kin::none && kin[index].next == Kin::none);
    ++reached;
    detail::for_each_below(kin, index, [&](std::uint32_t /*below*/) { ++reached; });
  }
  require(reached == members);
}

}  // namespace

constinit const detail::Attachment detail::family_attachment{forget_kin, copy_kin, describe_kin, check_kin};

const Kin& Children::Iterator::kin() const {
  const std::span<const Kin> all = detail::kin_of(*world_);
  if (index_ >= all.size() || all[index_].parent == Kin::none)
    misuse({"a child has gone during a loop over children_of; put the children in a vector first"});
  return all[index_];
}

void set_parent(World& world, Entity child, Entity parent) {
  world.storage().require_unlocked("change a parent");
  if (!parent) parent = {};  // whatever its index
  if (!world.alive(child) || (parent && !world.alive(parent)) || parent_of(world, child) == parent) return;
  if (!parent) {
    ++world.storage().family_changes();
    return leave_parent(world.singleton<FamilyTree>().kin, child.index);
  }
  const bool is_leaf = children_of(world, child).empty();
  for (Entity above = parent; above; above = is_leaf ? Entity{} : parent_of(world, above)) {
    if (above != child) continue;
    misuse({"entity ", std::to_string(child.index), " cannot be a child of entity ",
            std::to_string(parent.index),
            ", which would make a cycle; choose a parent that is neither itself nor one of its descendants"});
  }
  join_parent(world, child, parent);
}

Entity parent_of(const World& world, Entity entity) {
  const std::span<const Kin> kin = detail::kin_of(world);
  const std::uint32_t parent = has_kin(kin, entity) ? kin[entity.index].parent : Kin::none;
  return parent == Kin::none ? Entity{} : Entity{parent, kin[parent].generation};
}

Children children_of(const World& world, Entity entity) {
  const std::span<const Kin> kin = detail::kin_of(world);
  return Children({world, has_kin(kin, entity) ? kin[entity.index].first : Kin::none});
}

void each_descendant(const World& world, Entity entity, FunctionRef<void(Entity)> visit) {
  const std::span<const Kin> kin = detail::kin_of(world);
  if (!has_kin(kin, entity)) return;
  const detail::Storage::Lock lock(world.storage());
  detail::for_each_below(kin, entity.index, [&](std::uint32_t index) {
    visit({index, kin[index].generation});
  });
}

}  // namespace muster
