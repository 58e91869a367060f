#include "muster/ecs/copying.hpp"

#include <set>

#include "muster/ecs/detail/attachment.hpp"
#include "muster/ecs/hierarchy.hpp"

namespace muster {
namespace {

using CopiedPairs = std::vector<std::pair<Entity, Entity>>;

void translate_handles(World& world, Entity entity, const detail::CopyMap& map) {
  for (const detail::ComponentInfo* component : world.storage().archetype_of(entity).signature()) {
    const detail::Cell cell = world.storage().find(entity, component->id);
    const auto number = [&](std::size_t field) -> std::uint32_t& {
      return *reinterpret_cast<std::uint32_t*>(component->fields[field].at(cell.columns, cell.row));
    };
    for (std::size_t field = 1; field < component->fields.size(); ++field) {
      if (!component->fields[field].handle) continue;
      const Entity handle = map.translate({number(field), number(field - 1)});
      number(field) = handle.index;
      number(field - 1) = handle.generation;
    }
  }
}

void copy_attached(const World& from, Entity original, World& to, Entity copy, const detail::CopyMap& map) {
  // Only another world can gain a singleton here, so the list stays as it is.
  detail::for_each_attachment(
      from, [&](const detail::Attachment& attachment) { attachment.copy(from, original, to, copy, map); });
}

/// `originals` has parents before their children, and siblings in order.
detail::CopyMap finish_copies(const World& from, std::span<const Entity> originals, World& to,
                              CopiedPairs& pairs) {
  std::ranges::sort(pairs);
  const detail::CopyMap map{pairs, &from == &to};
  for (const Entity original : originals) {
    const Entity copy = map.copy_of(original);
    translate_handles(to, copy, map);
    copy_attached(from, original, to, copy, map);
  }
  return map;
}

void list_tree(const World& world, Entity root, std::vector<Entity>& list) {
  list.push_back(root);
  each_descendant(world, root, [&](Entity below) { list.push_back(below); });
}

/// Each once, as `finish_copies` wants them.
std::vector<Entity> with_descendants(const World& world, std::span<const Entity> entities) {
  std::set<Entity> covered;
  for (const Entity entity : entities) {
    if (!world.alive(entity)) misuse({"an entity to copy or move is not alive"});
    if (!covered.contains(entity))
      each_descendant(world, entity, [&](Entity below) { covered.insert(below); });
  }
  std::vector<Entity> all;
  for (const Entity entity : entities) {
    if (covered.insert(entity).second) list_tree(world, entity, all);
  }
  return all;
}

}  // namespace

Entity detail::CopyMap::copy_of(Entity original) const {
  const auto found = std::ranges::lower_bound(pairs, original, {}, &std::pair<Entity, Entity>::first);
  return found != pairs.end() && found->first == original ? found->second : Entity{};
}

void World::complete_copies(Entity prefab, detail::Location first, std::size_t count) {
  listed_.clear();
  list_tree(*this, prefab, listed_);
  for (std::uint32_t row = first.row; row < first.row + count; ++row) {
    const Entity root = storage_.entity_at({first.archetype, row});
    if (listed_.size() == 1) {  // its handles stay as they are, as in a world without attachments
      copy_attached(*this, prefab, *this, root, {{}, true});
      continue;
    }
    copied_.clear();
    for (const Entity original : listed_) {
      copied_.emplace_back(
          original, original == prefab ? root : storage_.entity_at(storage_.instantiate(original, 1, {})));
    }
    finish_copies(*this, listed_, *this, copied_);
  }
}

std::vector<Entity> copy_entities(const World& from, std::span<const Entity> entities, World& to) {
  const std::vector<Entity> originals = with_descendants(from, entities);
  // Whatever can be refused is refused here, before anything is copied.
  to.storage().require_unlocked("create an entity");
  to.storage().entities().reserve(originals.size());
  for (const Entity original : originals)
    to.storage().archetype_with(from.storage().archetype_of(original).signature());

  CopiedPairs pairs;
  pairs.reserve(originals.size());
  for (const Entity original : originals) {
    const detail::Archetype& source = from.storage().archetype_of(original);
    detail::Archetype& target = to.storage().archetype_with(source.signature());
    const std::uint32_t row = target.grow(1);
    target.set_entity(row, to.storage().entities().allocate({target.number(), row}));
    target.copy_rows(row, 1, source, from.storage().entities().locate(original).row);
    to.storage().writes().note(target.entity(row));
    pairs.emplace_back(original, target.entity(row));
  }
  const detail::CopyMap map = finish_copies(from, originals, to, pairs);
  std::vector<Entity> copies;
  copies.reserve(entities.size());
  for (const Entity entity : entities) copies.push_back(map.copy_of(entity));
  return copies;
}

std::vector<Entity> move_entities(World& from, std::span<const Entity> entities, World& to) {
  if (&from == &to) misuse({"entities cannot move to the world that they are in; give another"});
  from.storage().require_unlocked("destroy an entity");
  const std::vector<Entity> originals(entities.begin(),
                                      entities.end());  // which may lie in a buffer of one of them
  std::vector<Entity> copies = copy_entities(from, originals, to);
  from.destroy(originals);
  return copies;
}

Entity copy_entity(const World& from, Entity entity, World& to) {
  return copy_entities(from, {&entity, 1}, to).front();
}

Entity move_entity(World& from, Entity entity, World& to) {
  return move_entities(from, {&entity, 1}, to).front();
}

}  // namespace muster
