// Reflection: a type lists its name and its fields once, and the engine stores, compares and hashes it by
// them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include "muster/core/detail/compiler.hpp"
#include "muster/core/math.hpp"

namespace muster {

/// FNV-1a. Names hash to the same number on every machine and in every release.
constexpr std::uint64_t hash_name(std::string_view name, std::uint64_t hash = 0xcbf29ce484222325) {
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return hash;
}

namespace detail {

enum class Role {
  undeclared,
  fields,
  component,
  packed_component,
  switchable_component,
  singleton,
  derived,
  message,
  event
};

/// The argument by which a type's description is found in the type's own namespace.
template <class T>
struct Describe {};

template <auto... Members>
struct Description {
  static constexpr std::size_t field_count = sizeof...(Members);

  std::string_view name;
  Role role;
  std::string_view field_list;  // as written in the macro: "a, b, c"

  constexpr std::string_view field_name(std::size_t field) const {
    std::string_view rest = field_list;
    for (; field > 0; --field) rest.remove_prefix(rest.find_first_not_of(", ", rest.find(',')));
    return rest.substr(0, rest.find_first_of(", "));
  }

  template <class T, class Visit>
  MUSTER_INLINE static constexpr void visit([[maybe_unused]] T& value, [[maybe_unused]] Visit visit) {
    (visit(value.*Members), ...);
  }
};

template <class T>
constexpr auto describe() {
  if constexpr (requires { muster_describe(Describe<T>{}); }) {
    return muster_describe(Describe<T>{});
  } else {
    return Description<>{"", Role::undeclared, ""};
  }
}

template <class T>
inline constexpr auto description = describe<std::remove_const_t<T>>();

template <class T>
inline constexpr Role role_of = description<T>.role;

template <class T>
constexpr auto field_names() {
  std::array<std::string_view, description<T>.field_count> names;
  for (std::size_t field = 0; field < names.size(); ++field) names[field] = description<T>.field_name(field);
  return names;
}

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t N>
inline constexpr bool is_array<std::array<T, N>> = true;

template <class T>
concept Scalar = (std::is_arithmetic_v<T> || std::is_enum_v<T>)&&sizeof(T) <= sizeof(std::uint64_t);

/// What is not taken apart any further: a number, or an array of numbers.
template <class T>
concept Leaf = Scalar<T> ||(is_array<T>&& Scalar<typename T::value_type>);

}  // namespace detail

/// The type of a number in a saved field. The values are part of the file formats.
enum class NumberType : std::uint8_t { flag, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64 };

/// The name that a type was declared with. Hashes and the order of archetypes depend on it.
template <class T>
inline constexpr std::string_view type_name = detail::description<T>.name;

/// Tells types apart inside a process, equally in a program and its shared libraries. It is never stored.
using TypeId = std::uint64_t;

template <class T>
inline constexpr TypeId type_id = (hash_name(detail::description<T>.field_list,
                                             hash_name(detail::qualified_name<std::remove_const_t<T>>())) +
                                   sizeof(T)) |
                                  TypeId{1} << 63U;

/// Calls `visit(field)` for each field of a reflected value, in the order listed.
template <class T, class Visit>
MUSTER_INLINE constexpr void for_each_field(T& value, Visit visit) {
  detail::description<T>.visit(value, visit);
}

/// Calls `visit(leaf)` for each number, or array of numbers, in a value, however deeply it is nested.
template <class T, class Visit>
MUSTER_INLINE constexpr void for_each_leaf(T& value, Visit visit) {
  if constexpr (detail::Leaf<std::remove_const_t<T>>) {
    visit(value);
  } else if constexpr (detail::is_array<std::remove_const_t<T>>) {
    for (auto& element : value) for_each_leaf(element, visit);
  } else {
    for_each_field(value, [visit](auto& field) MUSTER_INLINE { for_each_leaf(field, visit); });
  }
}

namespace detail {

template <class Field, class Owner>
Field field_type(Field Owner::*);

/// Whether T is made of nothing but numbers, through arrays and declared structs.
template <class T>
constexpr bool holds_only_numbers() {
  if constexpr (is_array<T>) {
    return holds_only_numbers<typename T::value_type>();
  } else if constexpr (role_of<T> == Role::undeclared) {
    return Scalar<T>;
  } else {
    return []<auto... Members>(Description<Members...>) {
      return (holds_only_numbers<decltype(field_type(Members))>() && ...);
    }
    (description<T>);
  }
}

/// The bytes of T that its listed fields account for.
template <class T>
constexpr std::size_t listed_size() {
  if constexpr (Leaf<T>) {
    return sizeof(T);
  } else if constexpr (is_array<T>) {
    return std::tuple_size_v<T> * listed_size<typename T::value_type>();
  } else {
    return []<auto... Members>(Description<Members...>) {
      return (listed_size<decltype(field_type(Members))>() + ... + 0);
    }
    (description<T>);
  }
}

template <class T>
constexpr bool check_field_list() {
  constexpr bool repeats = [] {
    for (std::size_t a = 0; a < description<T>.field_count; ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (description<T>.field_name(a) == description<T>.field_name(b)) return true;
      }
    }
    return false;
  }();
  static_assert(!repeats, "A field is listed twice. List each once.");
  return true;
}

/// Converts to the type of any field, which lets an aggregate's fields be counted by initialising it.
template <std::size_t>
struct AnyField {
  template <class Field>
  operator Field() const;
};

template <class T, std::size_t... Field>
constexpr bool takes_initialisers(std::index_sequence<Field...> /*fields*/) {
  return requires { T{AnyField<Field>{}...}; };
}

/// False for a type with constructors, whose fields cannot be counted.
template <class T>
constexpr bool has_unlisted_field() {
  if constexpr (std::is_aggregate_v<T>) {
    return takes_initialisers<T>(std::make_index_sequence<description<T>.field_count + 1>{});
  } else {
    return false;
  }
}

template <class T>
constexpr bool check_fields() {
  static_assert(!has_unlisted_field<T>(),
                "A field of this struct is not listed. List every field in the macro.");
  if constexpr (!std::is_aggregate_v<T> && !std::is_empty_v<T>) {
    constexpr std::size_t listed = []<auto... Members>(Description<Members...>) {
      return (sizeof(field_type(Members)) + ... + 0);
    }
    (description<T>);
    static_assert(
        listed == sizeof(T),
        "The listed fields do not fill this struct, which has constructors. List every field in the "
        "macro, and remove the padding or the constructors.");
  }
  return check_field_list<T>();
}

inline constexpr std::size_t cache_line = 64;

/// Checks a type that the engine keeps as plain bytes: a component, a message or an event.
template <class T>
constexpr bool check_plain() {
  if constexpr (!std::is_trivially_copyable_v<T> || !std::is_default_constructible_v<T>) {
    static_assert(sizeof(T) == 0,
                  "This type must be trivially copyable and default constructible. Keep text and lists in a "
                  "std::array, or in a singleton that a field refers to by number.");
  } else if constexpr (alignof(T) > cache_line) {
    static_assert(sizeof(T) == 0, "This type may be aligned to 64 bytes at most. Lower its alignas.");
  } else if constexpr (!holds_only_numbers<T>()) {
    static_assert(sizeof(T) == 0,
                  "A field must be a number, an enum, a std::array, or a struct declared with MUSTER_FIELDS. "
                  "In place of a pointer, keep an Entity or an index.");
  } else if constexpr (!std::is_empty_v<T> && listed_size<T>() != sizeof(T)) {
    if constexpr (has_unlisted_field<T>()) {
      static_assert(sizeof(T) == 0, "A field of this type is not listed. List every field in the macro.");
    } else {
      static_assert(
          sizeof(T) == 0,
          "The listed fields do not fill this type. List every field in the macro, and remove padding "
          "by putting larger fields first or by adding a spare one.");
    }
  }
  return check_field_list<T>();
}

}  // namespace detail
}  // namespace muster

// Each rescan by MUSTER_DETAIL_RESCAN expands one more field, which allows some 80 of them.
#define MUSTER_DETAIL_RESCAN(...) \
  MUSTER_DETAIL_16(MUSTER_DETAIL_16(MUSTER_DETAIL_16(MUSTER_DETAIL_16(__VA_ARGS__))))
#define MUSTER_DETAIL_16(...) MUSTER_DETAIL_4(MUSTER_DETAIL_4(MUSTER_DETAIL_4(MUSTER_DETAIL_4(__VA_ARGS__))))
#define MUSTER_DETAIL_4(...) MUSTER_DETAIL_1(MUSTER_DETAIL_1(MUSTER_DETAIL_1(MUSTER_DETAIL_1(__VA_ARGS__))))
#define MUSTER_DETAIL_1(...) __VA_ARGS__
#define MUSTER_DETAIL_CALL ()
#define MUSTER_DETAIL_NEXT() MUSTER_DETAIL_MEMBERS
#define MUSTER_DETAIL_MEMBERS(Type, field, ...) \
  &Type::field __VA_OPT__(, MUSTER_DETAIL_NEXT MUSTER_DETAIL_CALL(Type, __VA_ARGS__))
#define MUSTER_DETAIL_DESCRIBE(Type, role, check, ...)                                                  \
  [[maybe_unused]] constexpr auto muster_describe(::muster::detail::Describe<Type>) {                   \
    return ::muster::detail::Description<__VA_OPT__(MUSTER_DETAIL_RESCAN(                               \
        MUSTER_DETAIL_MEMBERS(Type, __VA_ARGS__)))>{#Type, ::muster::detail::Role::role, #__VA_ARGS__}; \
  }                                                                                                     \
  static_assert(::muster::detail::check<Type>())

/// Declares a struct that is used as a field of other types. Like the other declaring macros, it stands after
/// the type, in the type's namespace, and lists every field.
#define MUSTER_FIELDS(Type, ...) MUSTER_DETAIL_DESCRIBE(Type, fields, check_fields, __VA_ARGS__)

/// Saves tell types of one name apart by their namespaces. After renaming a namespace, put this in it with
/// the old name, in a header that comes before all of its components and singletons.
#define MUSTER_SAVED_NAMESPACE(name)                                                          \
  template <class T>                                                                          \
  constexpr std::string_view muster_saved_namespace(::muster::detail::Describe<T> /*type*/) { \
    return name;                                                                              \
  }                                                                                           \
  static_assert(true)

namespace muster {
MUSTER_FIELDS(Vec2, x, y);
MUSTER_FIELDS(Box, low, high);
}  // namespace muster
