// What a function's parameters say about the data that it touches.
#pragma once

#include "muster/ecs/component.hpp"

namespace muster {

/// As a parameter: only entities that have all of these. Their values are not read.
template <Component... T>
struct With {};

/// As a parameter: only entities that have none of these.
template <Component... T>
struct Without {};

/// As a parameter of `each`: how many entities come before this one in the iteration.
struct Ordinal {
  std::size_t value;
  constexpr operator std::size_t() const { return value; }
};

namespace detail {

enum class Use {
  each,       // marks a function that is called for each entity
  required,   // a component of the entity at hand
  optional,   // the same, if the entity has it
  with,       // must be there, but is not touched
  without,    // must not be there
  anywhere,   // a component of any entity
  watch,      // how a component has changed in all entities, found just before the system runs
  singleton,  //
  message,    // sent when `writes`, else received
  event,      //
  commands,   // changes which entities, components and singletons exist, at the merge
  workers,    // starts parallel work of its own
  world,      // touches anything
};

struct Term {
  Use use = Use::each;
  bool writes = false;
  TypeId type = 0;
  std::string_view name = {};
  std::size_t record_size = 0;  // for what goes through a buffer: the bytes of one entry
  bool switchable = false;
  bool derived = false;
  bool by_handle = false;  // of `anywhere`: through a lookup, and not through a Query

  /// Whether a function with this term runs once for each entity, rather than once.
  constexpr bool per_entity() const { return use <= Use::without || (use == Use::message && !writes); }
  constexpr bool own_row() const { return use == Use::required || use == Use::optional; }

  /// Whether some rows of an archetype may fit it while others do not.
  constexpr bool filters_rows() const {
    return switchable && (use == Use::required || use == Use::with || use == Use::without);
  }
};

template <class T>
constexpr Term term(Use use, bool writes = false) {
  return {use, writes, type_id<T>, type_name<T>, 0, Switchable<T>, role_of<T> == Role::derived};
}

template <class T>
constexpr Term lookup_term() {
  Term looked_up = term<T>(Use::anywhere);
  looked_up.by_handle = true;
  return looked_up;
}

template <std::size_t... N>
constexpr auto join(const std::array<Term, N>&... lists) {
  std::array<Term, (N + ... + 0)> all;
  [[maybe_unused]] std::size_t next = 0;
  (
      [&] {
        for (const Term& one : lists) all[next++] = one;
      }(),
      ...);
  return all;
}

template <std::size_t N, class Test>
constexpr std::size_t count_terms(const std::array<Term, N>& terms, Test test) {
  return static_cast<std::size_t>(std::count_if(terms.begin(), terms.end(), test));
}

/// Whether `test(a, b)` holds for any two different terms of one type.
template <std::size_t N, class Test>
constexpr bool any_pair(const std::array<Term, N>& terms, Test test) {
  for (const Term& a : terms) {
    for (const Term& b : terms) {
      if (&a != &b && a.type == b.type && test(a, b)) return true;
    }
  }
  return false;
}

}  // namespace detail
}  // namespace muster
