// Bytes that a text file holds as base64.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace muster::detail {

/// White space and padding are skipped. None if there is any other letter that base64 lacks.
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace muster::detail
