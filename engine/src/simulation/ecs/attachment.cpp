#include "muster/ecs/detail/attachment.hpp"

namespace muster {
namespace {

void forget_everywhere(World& world, Entity entity) {
  detail::for_each_attachment(
      world, [&](const detail::Attachment& attachment) { attachment.forget(world, entity); });
}

}  // namespace

void World::destroy_attached(std::span<const Entity> entities) {
  storage_.require_unlocked("destroy an entity");
  // The list may be a buffer of one of them. Descendants come here singly, and so leave the copy alone.
  if (entities.size() > 1) {
    listed_.assign(entities.begin(), entities.end());
    entities = listed_;
  }
  for (const Entity entity : entities) {
    if (!alive(entity)) continue;
    storage_.destroy(entity);
    forget_everywhere(*this, entity);
  }
}

void World::destroy_all_attached(std::span<const detail::Term> terms) {
  storage_.require_unlocked("destroy an entity");
  const std::span<const Entity> doomed = list_fitting(terms);
  storage_.destroy_all(terms);
  for (const Entity entity : doomed) forget_everywhere(*this, entity);
}

std::span<const Entity> World::list_fitting(std::span<const detail::Term> terms) {
  listed_.clear();
  storage_.visit(terms, [&](const detail::Rows& rows) {
    for (std::size_t row = rows.begin; row < rows.end; ++row) listed_.push_back(rows.entity(row));
  });
  return listed_;
}

namespace detail {

void check_attachments(const World& world) {
  for (const Archetype* archetype : world.storage().archetypes()) {
    for (const ComponentInfo* component : archetype->signature()) {
      if (archetype->size() > 0 && component->attachment != 0 &&
          world.singletons().find(component->attachment) == nullptr)
        misuse({"the contents of ", component->name, " are missing"});
    }
  }
  for_each_attachment(world, [&](const Attachment& attachment) { attachment.check(world); });
}

void describe_value(const Shape& shape, const void* value, const std::string& path,
                    std::vector<FieldText>& fields) {
  if (shape.kind == Shape::Kind::number)
    fields.push_back({path, shape.number, number_text(shape.number, value)});
  for (const Shape::Member& member : shape.members) {
    describe_value(member.shape(), static_cast<const char*>(value) + member.offset,
                   path + '.' + std::string(member.name), fields);
  }
  if (shape.kind != Shape::Kind::list) return;
  const auto [first, count] = shape.elements(value);
  for (std::size_t index = 0; index < count; ++index) {
    describe_value(shape.element(), static_cast<const char*>(first) + index * shape.element().size,
                   path + '.' + std::to_string(index), fields);
  }
}

}  // namespace detail
}  // namespace muster
