#include "host/tools/world_contents.hpp"

#include <map>

#include <fmt/format.h>

#include "muster/draw/text.hpp"

#include "simulation/scene/singleton_edit.hpp"

namespace muster::tools {
namespace {

using detail::Shape;

const std::byte* element_of(const Shape& list, const void* value, std::size_t index) {
  return static_cast<const std::byte*>(list.elements(value).first) + index * list.element().size;
}

// The memory that a value owns beyond its own size.
std::size_t bytes_owned(const Shape& shape, const std::byte* value) {
  std::size_t bytes = 0;
  for (const Shape::Member& member : shape.members)
    bytes += bytes_owned(member.shape(), value + member.offset);
  if (shape.kind == Shape::Kind::asset && shape.packed(value)) bytes += shape.packed(value)->bytes.size();
  if (shape.kind != Shape::Kind::list) return bytes;

  const std::size_t count = shape.elements(value).count;
  const std::byte* first = element_of(shape, value, 0);
  const bool within = !std::less{}(first, value) && std::less{}(first, value + shape.size);
  if (!within) bytes += count * shape.element().size;
  if (shape.element().kind == Shape::Kind::number) return bytes;
  for (std::size_t index = 0; index < count; ++index)
    bytes += bytes_owned(shape.element(), element_of(shape, value, index));
  return bytes;
}

void list_fields(const Shape& shape, const std::byte* value, const std::string& name,
                 std::vector<SingletonRow>& fields) {
  constexpr std::size_t most_elements = 32;
  const auto add = [&](std::string text) {
    fields.push_back({{name, shape.number, std::move(text)}, shape.kind == Shape::Kind::number});
  };
  const std::string prefix = name.empty() ? "" : name + '.';
  for (const Shape::Member& member : shape.members)
    list_fields(member.shape(), value + member.offset, prefix + std::string(member.name), fields);
  if (shape.kind == Shape::Kind::number) add(number_text(shape.number, value));
  if (shape.kind == Shape::Kind::asset) add("an asset of " + bytes_text(bytes_owned(shape, value)));
  if (shape.kind != Shape::Kind::list) return;

  const std::size_t count = shape.elements(value).count;
  if (count == 0) return add("empty");
  if (const auto text = list_as_text(shape, value))
    return add(can_draw(*text) ? fmt::format("“{}”", *text) : "text of " + bytes_text(count));
  if (count > most_elements) add(fmt::format("the first {} of {}", most_elements, count));
  for (std::size_t index = 0; index < std::min(count, most_elements); ++index)
    list_fields(shape.element(), element_of(shape, value, index), prefix + std::to_string(index), fields);
}

}  // namespace

std::vector<ArchetypeRow> archetypes_of(const World& world) {
  std::vector<ArchetypeRow> counts;
  std::map<std::string_view, int> holders;
  for (const detail::Archetype* archetype : world.storage().archetypes()) {
    if (archetype->size() == 0) continue;
    counts.push_back({archetype, {}});
    for (const detail::ComponentInfo* component : archetype->signature()) ++holders[component->name];
  }
  holders[type_name<Prefab>] = 0;
  for (ArchetypeRow& count : counts) {
    std::vector<std::string_view> names;
    for (const detail::ComponentInfo* component : count.archetype->signature())
      names.push_back(component->name);
    std::ranges::sort(names, {}, [&](std::string_view name) { return std::pair(holders[name], name); });
    count.components = names.empty() ? "no components" : fmt::format("{}", fmt::join(names, ", "));
  }
  std::ranges::sort(counts, {}, [](const ArchetypeRow& count) {
    return std::tuple(count.archetype->has(type_id<Prefab>), -std::int64_t{count.archetype->size()},
                      std::string_view(count.components));
  });
  return counts;
}

std::size_t bytes_of(const detail::SingletonTable::Entry& singleton) {
  if (!singleton.info->is_state()) return 0;
  const Shape& shape = singleton.info->shape();
  return shape.size + bytes_owned(shape, static_cast<const std::byte*>(singleton.value.get()));
}

std::vector<SingletonRow> fields_of(const detail::SingletonTable::Entry& singleton) {
  std::vector<SingletonRow> fields;
  if (singleton.info->is_state())
    list_fields(singleton.info->shape(), static_cast<const std::byte*>(singleton.value.get()), "", fields);
  return fields;
}

std::string bytes_text(std::size_t bytes) {
  const auto amount = static_cast<double>(bytes);
  if (amount < 1e3) return fmt::format("{} B", bytes);
  if (amount < 1e6) return fmt::format("{:.0f} kB", amount / 1e3);
  return fmt::format("{:.1f} MB", amount / 1e6);
}

}  // namespace muster::tools
