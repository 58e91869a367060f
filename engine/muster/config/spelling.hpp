// Forgiving comparison of the names that users type.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace muster {

/// With A to Z in lower case. Keys and names are compared in this form.
std::string lower_case(std::string_view text);

/// Without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

/// "did you mean NEAREST?", followed by the other names if they are few. With no names, "remove it".
std::string suggest(std::string_view typed, std::span<const std::string> known);

}  // namespace muster
