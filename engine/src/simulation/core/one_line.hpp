// Text that is safe to show and to store as a line.
#pragma once

#include <string_view>

namespace muster {

// Whether it is UTF-8 without control characters.
bool is_one_line(std::string_view text);

}  // namespace muster
