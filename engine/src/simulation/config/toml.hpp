// Reading and writing TOML.
#pragma once

#include "muster/config/json.hpp"

namespace muster {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20U;

/// Reads a document into a table. `source` names it in messages. Throws InputError.
Value parse_toml(std::string_view text, std::string_view source);

/// Reads one value as typed on a command line, where a bare word is a string. Throws InputError.
Value parse_toml_value(std::string_view text, std::string_view source);

/// Writes a table whose keys need no quotes as a document.
std::string to_toml(const Value& table);

}  // namespace muster
