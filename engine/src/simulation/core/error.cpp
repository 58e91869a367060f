#include "muster/core/error.hpp"

#include <string>

#include <fmt/core.h>

namespace muster {

InputError::InputError(std::string_view place, std::string_view problem, std::string_view remedy)
    : std::runtime_error(fmt::format("{}: {}; {}", place, problem, remedy)) {}

void misuse(std::initializer_list<std::string_view> parts) {
  std::string message;
  for (const std::string_view part : parts) message += part;
  throw Misuse(message);
}

}  // namespace muster
