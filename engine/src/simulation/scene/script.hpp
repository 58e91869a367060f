// Scripts: commands as JSON Lines.
#pragma once

#include "muster/scene/command.hpp"

namespace muster {

inline constexpr std::size_t max_script_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_script_line_bytes = std::size_t{4} << 20U;

/// The commands in the order written. `source` names the text in messages. Throws InputError.
std::vector<Command> parse_script(std::string_view text, std::string_view source, const CommandTable& table);

/// Finds the mistakes that do not depend on a game's settings, as CommandTable::reread does. Throws
/// InputError.
void check_script_form(std::string_view text, std::string_view source, const CommandTable& table);

}  // namespace muster
