// From a piece of a list's text to a word that can be typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wordfire {

bool has_letter(std::string_view text);

/// Without the punctuation around it, or a list's number before it.
std::string_view bare_word(std::string_view text);

/// Whether it has only letters, digits, and the signs that words have, such as those of x-ray and C#.
bool is_word(std::string_view text);

/// The word in one alphabet, with lookalikes from another replaced. Empty if that cannot be done, or if it
/// has a symbol that keyboards lack. `word` is from `normalised_text`.
std::optional<std::string> typable(std::string word);

}  // namespace wordfire
