// A world's state with its types and fields known by name, tied to no C++ type. It is what files hold, what
// `Scene::migrate` edits, and what is compared to find where two states differ.
#pragma once

#include <map>

#include "muster/ecs/world.hpp"

namespace muster {

/// All the values of one field, end to end.
///
/// A component's field has `width` numbers for each entity. In a singleton, a field inside a list has the
/// values of all the list's elements: "players#" holds the length of `players`, and "players[].gold"
/// everyone's gold.
struct SavedField {
  std::string name;
  NumberType type = NumberType::u8;
  std::uint32_t width = 1;
  std::string bytes;

  /// How many numbers it holds.
  std::size_t count() const { return bytes.size() / size_of(type); }

  /// Its numbers, converted to T.
  template <detail::Scalar T>
  std::vector<T> values() const {
    std::vector<T> numbers(count());
    convert_numbers(type, bytes.data(), number_type_of<T>(), numbers.data(), numbers.size());
    return numbers;
  }

  /// Replaces its numbers, and makes T its type.
  template <detail::Scalar T>
  void set_values(const std::vector<T>& numbers) {
    type = number_type_of<T>();
    bytes.assign(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
  }
};

/// One singleton, or one component of all the entities in a table.
struct SavedType {
  std::string name;
  std::string scope;  ///< Its namespaces. They count only if the program has several types of that name.
  std::vector<SavedField> fields;

  /// The field of that name, or null.
  SavedField* find(std::string_view field);
  const SavedField* find(std::string_view field) const;
};

/// Entities with the same components, in the order of iteration.
struct SavedTable {
  std::vector<Entity> entities;
  std::vector<SavedType> components;
};

/// All of a world's state.
struct SavedWorld {
  std::vector<SavedTable> tables;
  std::vector<SavedType> singletons;
  std::vector<Entity> free_handles;  ///< The handles that new entities will get, in order.
  std::vector<std::uint32_t> retired_indices;
  std::map<std::uint64_t, detail::Shape::Packed> assets;  ///< By checksum.

  /// Calls `visit` for the singleton of that name, or for the component in each table that has it.
  void each(std::string_view type, FunctionRef<void(SavedType&)> visit);

  /// For a component or a singleton that the program now knows by another name.
  void rename_type(std::string_view from, std::string_view to);

  /// Removes a component from every entity, or a singleton.
  void drop_type(std::string_view type);

  /// Renames a field, with any fields nested in it.
  void rename_field(std::string_view type, std::string_view from, std::string_view to);
};

/// Copies a world's state. Call it only between ticks.
SavedWorld capture(const World& world);

/// How a type differs from what was saved of it.
struct LayoutChange {
  std::string type;
  std::string what;  ///< Such as "has gained the field armour".

  friend auto operator<=>(const LayoutChange&, const LayoutChange&) = default;
};

/// The most memory that one state may take, in a file once unpacked, and as a world.
inline constexpr std::size_t max_state_bytes = std::size_t{2} << 30U;

/// Fills a new, empty world from a saved state, and returns how its types have changed. Fields are matched by
/// name, numbers are converted to their fields' types, and a new field takes its default. Throws InputError,
/// naming `source`, after which the world must be discarded.
std::vector<LayoutChange> rebuild(const SavedWorld& saved, World& world, std::string_view source,
                                  std::size_t most_bytes = max_state_bytes);

/// One place where two states differ, with both values as text.
struct Difference {
  Entity entity;      ///< None for a singleton, and for a difference in the free handles.
  std::string type;   ///< A component or a singleton, or "Entity" if the entities themselves differ.
  std::string field;  ///< Empty if only one state has the type.
  std::string first;
  std::string second;
};

/// The first difference in the order of iteration, with entities before singletons, or none if the states are
/// equal. Numbers are compared bit for bit.
std::optional<Difference> first_difference(const SavedWorld& first, const SavedWorld& second);

/// Such as "entity 7 (generation 1), Health.left: 3 against 4".
std::string to_text(const Difference& difference);

}  // namespace muster
