// The two kinds of failure that Muster reports: bad input, and misuse of the API.
#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "muster/core/detail/compiler.hpp"

namespace muster {

/// Something that a user typed or saved is wrong. Reads "PLACE: PROBLEM; REMEDY".
class InputError : public std::runtime_error {
 public:
  /// `place` names the file and the line or key. `remedy` says what would be right.
  InputError(std::string_view place, std::string_view problem, std::string_view remedy);
};

/// The calling program broke a rule of the API. The call has changed nothing.
class Misuse : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Throws Misuse with the parts joined. Out of line, so that a check costs hot code only a branch.
[[noreturn]] MUSTER_COLD void misuse(std::initializer_list<std::string_view> parts);

}  // namespace muster
