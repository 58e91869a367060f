// Declaring components, and how their values lie in a chunk's columns.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "muster/core/detail/shape.hpp"
#include "muster/ecs/detail/type_registry.hpp"
#include "muster/ecs/entity.hpp"

/// Declares a component. Each number in it gets a column of its own, which is what lets loops vectorise.
#define MUSTER_COMPONENT(Type, ...) MUSTER_DETAIL_DESCRIBE(Type, component, check_component, __VA_ARGS__)

/// Declares a component that is stored whole: better for wide ones that are mostly read through lookups.
#define MUSTER_PACKED_COMPONENT(Type, ...) \
  MUSTER_DETAIL_DESCRIBE(Type, packed_component, check_component, __VA_ARGS__)

/// Declares an empty struct as a component. It takes no memory.
#define MUSTER_TAG(Type) MUSTER_DETAIL_DESCRIBE(Type, component, check_component, )

/// These declare a component that can be disabled and enabled again without moving its entity, for a byte
/// more. While it is disabled it counts as absent, and keeps its value.
#define MUSTER_SWITCHABLE_COMPONENT(Type, ...) \
  MUSTER_DETAIL_DESCRIBE(Type, switchable_component, check_switchable, __VA_ARGS__)
#define MUSTER_SWITCHABLE_TAG(Type) MUSTER_DETAIL_DESCRIBE(Type, switchable_component, check_switchable, )

namespace muster {

/// A component that can be disabled: see MUSTER_SWITCHABLE_COMPONENT.
template <class T>
concept Switchable = (detail::role_of<T> == detail::Role::switchable_component);

/// A type that is declared with MUSTER_COMPONENT, MUSTER_TAG or one of their variants.
template <class T>
concept Component = Switchable<T> || detail::role_of<T>
== detail::Role::component || detail::role_of<T> == detail::Role::packed_component;

namespace detail {

inline constexpr std::uint32_t chunk_shift = 10;
inline constexpr std::uint32_t chunk_rows = 1U << chunk_shift;
inline constexpr std::size_t max_component_size = 16384;

template <class T>
constexpr bool check_component() {
  static_assert(sizeof(T) <= max_component_size,
                "A component may take 16 KiB at most. Keep large data in a singleton.");
  return check_plain<T>();
}

/// The field, of 0 or 1, that a switchable component has besides its own. Hashes and files know it by this
/// name.
inline constexpr std::string_view switch_name = "enabled";

template <class T>
constexpr bool check_switchable() {
  constexpr auto names = field_names<T>();
  constexpr bool clashes = std::count(names.begin(), names.end(), switch_name) > 0;
  static_assert(!clashes, "A switchable component gets a field named enabled from the engine. Rename yours.");
  return check_component<T>();
}

/// The columns of one component in one chunk. They follow one another, and each has room for `stride` rows.
struct ColumnSet {
  std::byte* first = nullptr;
  std::size_t stride = 0;

  /// A switchable component's first column.
  std::uint8_t* switches() const { return reinterpret_cast<std::uint8_t*>(first); }
};

/// Columns of zeros, which must not be written, for a component of up to `widest_absent` bytes. Loading them
/// in place of one that is absent spares a loop the branch that would keep it from vectorising.
ColumnSet absent_columns();
inline constexpr std::size_t widest_absent = 32;

/// Calls `visit(part)` for each part of a value that has a column, in the order of the columns.
template <class T, class Visit>
MUSTER_INLINE inline void for_each_column(T& value, Visit visit) {
  if constexpr (role_of<T> == Role::packed_component) {
    visit(value);
  } else {
    for_each_leaf(value, visit);
  }
}

// Once these are inlined, fields that a system does not use are never loaded.
template <class T>
MUSTER_INLINE inline void load_into(T& value, ColumnSet columns, std::size_t row) {
  const std::byte* column = columns.first + (Switchable<T> ? columns.stride : 0);
  for_each_column(value, [&]<class Part>(Part& part) MUSTER_INLINE {
    part = reinterpret_cast<const Part*>(column)[row];
    column += sizeof(Part) * columns.stride;
  });
}

template <class T>
MUSTER_INLINE inline T load(ColumnSet columns, std::size_t row) {
  T value;
  load_into(value, columns, row);
  return value;
}

template <class T>
MUSTER_INLINE inline void store(ColumnSet columns, std::size_t row, const T& value) {
  std::byte* column = columns.first + (Switchable<T> ? columns.stride : 0);
  for_each_column(value, [&]<class Part>(const Part& part) MUSTER_INLINE {
    reinterpret_cast<Part*>(column)[row] = part;
    column += sizeof(Part) * columns.stride;
  });
}

/// Stores the value, and enables the component.
template <class T>
MUSTER_INLINE inline void store_enabled(ColumnSet columns, std::size_t row, const T& value) {
  store(columns, row, value);
  if constexpr (Switchable<T>) columns.switches()[row] = 1;
}

struct Column {
  std::uint32_t offset;  // the bytes that one row has in the columns before it
  std::uint32_t size;    // of one row

  std::byte* at(ColumnSet columns, std::size_t row) const {
    return columns.first + offset * columns.stride + row * size;
  }
};

/// Specialised for a tag that stands for data in an attachment: its `Data`, `added` and `removed`.
template <class T>
struct AttachedTag {};

template <class T>
concept HasAttachment = requires {
  typename AttachedTag<T>::Data;
};

/// A component as the type-erased storage sees it. Offsets count from the component's first column.
struct ComponentInfo {
  struct Field {
    std::string name;  // dotted, such as "at.x"
    std::uint32_t size;
    Column column;
    std::uint32_t inset;  // where it starts in a row of that column: 0 unless the component is packed
    NumberType type;
    std::string fallback;  // the bytes of its default
    bool handle = false;   // the index of an Entity, whose generation is the field before it

    std::byte* at(ColumnSet stored, std::size_t row) const { return column.at(stored, row) + inset; }

    /// How many numbers one value has: more than one in an array.
    std::uint32_t width() const { return size / static_cast<std::uint32_t>(size_of(type)); }
  };

  TypeId id = 0;
  std::string_view name;
  std::vector<Column> columns;
  std::vector<Field> fields;  // sorted by name
  std::uint32_t size = 0;     // of one row, in all its columns
  TypeId attachment = 0;      // the singleton that holds its data, if one does
};

/// Makes a ComponentInfo from a walk over a default value. It is no template, which keeps the work on strings
/// and vectors out of every file that uses a component.
class ComponentLister {
 public:
  ComponentLister(const void* sample, Role role);
  ~ComponentLister();

  /// Into a field or an element, and out again.
  void enter(std::string_view field);
  void enter(std::size_t element);
  void leave();

  void add_leaf(const void* value, std::uint32_t size, NumberType type);

  /// The last two leaves were those of an Entity.
  void mark_handle();

  ComponentInfo finish(TypeId type, std::string_view name);

 private:
  const void* sample_;
  Role role_;
  std::vector<std::string> path_;
  std::vector<ComponentInfo::Field> leaves_;  // in the order of for_each_leaf
};

template <class T>
MUSTER_COLD void list_leaves(const T& value, ComponentLister& lister) {
  [[maybe_unused]] std::size_t next = 0;
  if constexpr (Scalar<T>) {
    lister.add_leaf(&value, sizeof(T), number_type_of<T>());
  } else if constexpr (Leaf<T>) {
    lister.add_leaf(&value, sizeof(T), number_type_of<typename T::value_type>());
  } else if constexpr (is_array<T>) {
    for (const auto& element : value) {
      lister.enter(next++);
      list_leaves(element, lister);
      lister.leave();
    }
  } else {
    static constexpr auto names = field_names<T>();
    for_each_field(value, [&](const auto& field) {
      lister.enter(names[next++]);
      list_leaves(field, lister);
      lister.leave();
    });
    if constexpr (std::is_same_v<T, Entity>) lister.mark_handle();
  }
}

template <class T>
const ComponentInfo& component_info();

template <class T>
inline const KnownType known_component({type_id<T>, type_name<T>, qualified_name<T>(), saved_namespace<T>(),
                                        component_info<T>, nullptr});

template <class T>
MUSTER_COLD MUSTER_NOINLINE ComponentInfo make_component_info() {
  if constexpr (Component<T>) static_cast<void>(&known_component<T>);
  const T sample{};
  ComponentLister lister(&sample, role_of<T>);
  list_leaves(sample, lister);
  ComponentInfo info = lister.finish(type_id<T>, type_name<T>);
  if constexpr (HasAttachment<T>) info.attachment = type_id<typename AttachedTag<T>::Data>;
  return info;
}

template <class T>
const ComponentInfo& component_info() {
  static const ComponentInfo info = make_component_info<T>();
  return info;
}

}  // namespace detail

/// Marks an entity as a pattern to copy. Queries and systems skip it unless they ask for `With<Prefab>`.
struct Prefab {};
MUSTER_TAG(Prefab);

}  // namespace muster
