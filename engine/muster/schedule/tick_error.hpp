// What a tick throws when a system or a command has failed.
#pragma once

#include <stdexcept>
#include <string>

#include "muster/ecs/entity.hpp"

namespace muster {

/// Reads "tick 37, system 'restock', entity 4 (generation 1): the barn is empty". What was thrown is nested
/// in it, for std::rethrow_if_nested. A Misuse stays a Misuse, and gets the same words.
class TickError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {

/// Where a tick failed.
struct Culprit {
  std::uint64_t tick;
  std::string name;  // such as "system 'restock'"
  Entity entity = {};

  std::string says(std::string_view problem) const;

  /// Throws the exception that is being handled, with this place in its message.
  [[noreturn]] void rethrow() const;
};

}  // namespace detail
}  // namespace muster
