// Unicode's facts about letters that utf8proc lacks: their scripts, their lookalikes, and ligatures.
#pragma once

#include <string_view>

namespace wordfire {

/// Such as "Cyrillic". Empty for a script that is not in everyday use.
std::string_view script_of(char32_t letter);

/// How a keyboard that lacks this ligature or apostrophe writes it, such as "oe" for œ. Empty for any other.
std::string_view keyboard_spelling(char32_t character);

/// The letter of `script` that looks the same, or 0. It knows Latin, Greek and Cyrillic.
char32_t lookalike_in(std::string_view script, char32_t letter);

}  // namespace wordfire
