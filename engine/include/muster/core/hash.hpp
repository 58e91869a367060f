// Hashing of state by names and values, on xxHash.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <string>
#include <vector>

#include "muster/core/reflect.hpp"

struct XXH3_state_s;

namespace muster {

static_assert(std::endian::native == std::endian::little, "Hashes are defined on little-endian bytes.");

namespace detail {

template <class T>
inline constexpr bool is_asset = false;

template <class T>
inline constexpr bool is_growing = std::is_same_v<T, std::string>;
template <class T>
inline constexpr bool is_growing<std::vector<T>> = !std::is_same_v<T, bool>;

}  // namespace detail

/// The hash of some bytes, in one call.
std::uint64_t hash_bytes(const void* bytes, std::size_t size);

/// The digest depends on the bytes added, but not on how they were split between calls.
class Hasher {
 public:
  Hasher();

  void add_bytes(const void* bytes, std::size_t size);

  /// Adds a number, a string, a vector or an array, or a reflected struct of those.
  template <class T>
  void add(const T& value) {
    if constexpr (detail::Leaf<T>) {
      add_bytes(&value, sizeof value);
    } else if constexpr (detail::role_of<T> != detail::Role::undeclared) {
      add_fields(value);
    } else if constexpr (detail::is_asset<T>) {
      add(value.hash());
    } else {
      static_assert(
          detail::is_growing<T> || detail::is_array<T>,
          "A singleton's field must be a number, an enum, a std::string, a std::vector (but not of bool), a "
          "std::array, an Asset, or a struct declared with MUSTER_FIELDS.");
      add(std::uint64_t{value.size()});
      if constexpr (detail::Leaf<typename T::value_type>) {
        add_bytes(value.data(), value.size() * sizeof(typename T::value_type));
      } else {
        for (const auto& element : value) add(element);
      }
    }
  }

  void add(std::string_view text) {
    add(std::uint64_t{text.size()});
    add_bytes(text.data(), text.size());
  }

  void add(const std::string& text) { add(std::string_view(text)); }

  std::uint64_t digest() const;

 private:
  // By name, so that reordering a struct's fields changes no hash.
  template <class T>
  void add_fields(const T& value) {
    static constexpr auto names = detail::field_names<T>();
    static constexpr auto sorted = [] {
      auto copy = names;
      std::sort(copy.begin(), copy.end());
      return copy;
    }();
    for (const std::string_view name : sorted) {
      add(name);
      for_each_field(value, [&, field = std::size_t{0}](const auto& member) mutable {
        if (names[field++] == name) add(member);
      });
    }
  }

  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

}  // namespace muster
