// A world's state by name, tied to no C++ type. It is what files hold, and what a migration works on.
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

  std::size_t count() const { return bytes.size() / size_of(type); }

  /// The numbers, converted.
  template <detail::Scalar T>
  std::vector<T> values() const {
    std::vector<T> numbers(count());
    convert_numbers(type, bytes.data(), number_type_of<T>(), numbers.data(), numbers.size());
    return numbers;
  }

  template <detail::Scalar T>
  void set_values(const std::vector<T>& numbers) {
    type = number_type_of<T>();
    bytes.assign(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
  }
};

struct SavedType {
  std::string name;
  std::string scope;  ///< Its namespaces. They count only if the program has several types of that name.
  std::vector<SavedField> fields;

  /// Null if there is none.
  SavedField* find(std::string_view field);
  const SavedField* find(std::string_view field) const;
};

/// Entities with the same components, in the order of iteration.
struct SavedTable {
  std::vector<Entity> entities;
  std::vector<SavedType> components;
};

struct SavedWorld {
  std::vector<SavedTable> tables;
  std::vector<SavedType> singletons;
  std::vector<Entity> free_handles;  ///< Those that will be given out next, in order.
  std::vector<std::uint32_t> retired_indices;
  std::map<std::uint64_t, detail::Shape::Packed> assets;  ///< By checksum.

  /// Calls `visit` for the singleton of that name, or for the component in each table that has it.
  void each(std::string_view type, FunctionRef<void(SavedType&)> visit);

  void rename_type(std::string_view from, std::string_view to);
  void drop_type(std::string_view type);

  /// Takes along whatever lies inside the field.
  void rename_field(std::string_view type, std::string_view from, std::string_view to);
};

/// Between ticks only.
SavedWorld capture(const World& world);

/// How a type differs from what was saved of it.
struct LayoutChange {
  std::string type;
  std::string what;  ///< Such as "has gained the field armour".

  friend auto operator<=>(const LayoutChange&, const LayoutChange&) = default;
};

/// The most memory that one state may take, in a file once unpacked, and as a world.
inline constexpr std::size_t max_state_bytes = std::size_t{2} << 30U;

/// Fills a new world. Fields are matched by name, numbers are converted to their fields' types, and a new
/// field takes its default. Throws InputError, naming `source`, after which the world is of no use.
std::vector<LayoutChange> rebuild(const SavedWorld& saved, World& world, std::string_view source,
                                  std::size_t most_bytes = max_state_bytes);

// Where two states differ.

struct Difference {
  Entity entity;      ///< None for a singleton, and for the handles that come next.
  std::string type;   ///< A component or a singleton, or "Entity" if the entities themselves differ.
  std::string field;  ///< Empty if only one state has the type.
  std::string first;
  std::string second;
};

/// The first one in the order of iteration, with entities before singletons. Numbers are compared bit for
/// bit.
std::optional<Difference> first_difference(const SavedWorld& first, const SavedWorld& second);

/// Such as "entity 7 (generation 1), Health.left: 3 against 4".
std::string to_text(const Difference& difference);

}  // namespace muster
