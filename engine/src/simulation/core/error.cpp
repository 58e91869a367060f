#include "muster/core/error.hpp"

#include <fmt/format.h>

namespace muster {

InputError::InputError(std::string_view place, std::string_view problem, std::string_view remedy)
    : std::runtime_error(fmt::format("{}: {}; {}", place, problem, remedy)) {}

void misuse(std::initializer_list<std::string_view> parts) {
  throw Misuse(fmt::to_string(fmt::join(parts, "")));
}

}  // namespace muster
