// Forgiving comparison of the names that users type.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "muster/core/text.hpp"

namespace muster {

/// "did you mean NEAREST?", followed by the other names if they are few. With no names, "remove it".
std::string suggest(std::string_view typed, std::span<const std::string> known);

}  // namespace muster
