// Finds the first place where two saved states differ.
#include <fmt/core.h>

#include "muster/persist/saved_world.hpp"

namespace muster {
namespace {

struct FieldDifference {
  std::size_t row;
  Difference difference;
};

std::string value_text(const SavedField& field, std::size_t index) {
  return index < field.count() ? number_text(field.type, field.bytes.data() + index * size_of(field.type))
                               : "nothing";
}

/// The difference in the lowest row that has one.
std::optional<FieldDifference> compare_fields(const SavedType& first, const SavedType& second) {
  std::optional<FieldDifference> found;
  const auto compare = [&](const SavedField& either) {
    const SavedField none{either.name, either.type, either.width, {}};
    const SavedField& a = first.find(either.name) != nullptr ? *first.find(either.name) : none;
    const SavedField& b = second.find(either.name) != nullptr ? *second.find(either.name) : none;
    if (a.bytes == b.bytes) return;
    const std::size_t index =
        (std::ranges::mismatch(a.bytes, b.bytes).in1 - a.bytes.begin()) / size_of(a.type);
    const std::size_t row = index / a.width;
    if (found && found->row <= row) return;
    std::string name = a.width > 1 ? fmt::format("{}.{}", a.name, index % a.width) : a.name;
    if (name.find("[]") != std::string::npos) name += fmt::format(" (value {})", index);
    found = {row, {{}, first.name, name, value_text(a, index), value_text(b, index)}};
  };
  std::ranges::for_each(first.fields, compare);
  std::ranges::for_each(second.fields, compare);
  return found;
}

std::string components_text(const SavedTable& table) {
  std::string names;
  for (const SavedType& type : table.components) names += (names.empty() ? "" : ", ") + type.name;
  return "{" + names + "}";
}

std::string whereabouts(const SavedWorld& world, Entity entity) {
  for (const SavedTable& table : world.tables) {
    const auto found = std::ranges::find(table.entities, entity);
    if (found != table.entities.end())
      return fmt::format("row {} of {}", found - table.entities.begin(), components_text(table));
  }
  return "not alive";
}

/// Finds an entity that is not in the same row of both states. It prefers one that exists in only one of
/// them, or has other components.
std::optional<Entity> misplaced_entity(const SavedWorld& first, const SavedWorld& second) {
  const auto same_rows = [](const SavedTable& a, const SavedTable& b) {
    return a.entities == b.entities && components_text(a) == components_text(b);
  };
  const auto [a, b] = std::ranges::mismatch(first.tables, second.tables, same_rows);
  if (a == first.tables.end() && b == second.tables.end()) return std::nullopt;

  std::map<std::string, std::size_t> kinds;
  std::map<Entity, std::array<std::size_t, 2>> kind_of;
  for (const std::size_t side : {0, 1}) {
    for (const SavedTable& table : (side == 0 ? first : second).tables) {
      const std::size_t kind = kinds.try_emplace(components_text(table), kinds.size() + 1).first->second;
      for (const Entity entity : table.entities) kind_of[entity][side] = kind;
    }
  }
  for (const auto& [entity, kind] : kind_of) {
    if (kind[0] != kind[1]) return entity;
  }
  return *std::ranges::mismatch(a->entities, b->entities).in1;
}

std::optional<Difference> compare_tables(const SavedTable& first, const SavedTable& second) {
  std::optional<FieldDifference> found;
  for (std::size_t index = 0; index < first.components.size(); ++index) {
    auto one = compare_fields(first.components[index], second.components[index]);
    if (one && (!found || one->row < found->row)) found = std::move(one);
  }
  if (!found) return std::nullopt;
  found->difference.entity = first.entities.at(found->row);
  return found->difference;
}

std::optional<Difference> compare_singletons(const SavedWorld& first, const SavedWorld& second) {
  for (const SavedType& type : first.singletons) {
    const auto other = std::ranges::find(second.singletons, type.name, &SavedType::name);
    if (other == second.singletons.end()) return Difference{{}, type.name, "", "present", "absent"};
    if (const auto found = compare_fields(type, *other)) return found->difference;
  }
  for (const SavedType& type : second.singletons) {
    if (std::ranges::count(first.singletons, type.name, &SavedType::name) == 0)
      return Difference{{}, type.name, "", "absent", "present"};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Difference> first_difference(const SavedWorld& first, const SavedWorld& second) {
  const std::string handles(type_name<Entity>);
  if (const std::optional<Entity> entity = misplaced_entity(first, second))
    return Difference{*entity, handles, "", whereabouts(first, *entity), whereabouts(second, *entity)};
  for (std::size_t index = 0; index < first.tables.size(); ++index) {
    if (auto found = compare_tables(first.tables[index], second.tables[index])) return found;
  }
  if (auto found = compare_singletons(first, second)) return found;
  if (first.free_handles == second.free_handles && first.retired_indices == second.retired_indices)
    return std::nullopt;
  return Difference{{}, handles, "", "one order of free handles", "another"};
}

std::string to_text(const Difference& difference) {
  const Entity entity = difference.entity;
  return fmt::format(
      "{}{}{}{}: {} against {}",
      entity ? fmt::format("entity {} (generation {}), ", entity.index, entity.generation) : "",
      difference.type, difference.field.empty() ? "" : ".", difference.field, difference.first,
      difference.second);
}

}  // namespace muster
