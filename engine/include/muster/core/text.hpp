// Small jobs on words, and forgiving comparison of the names that users type. Letter case means that of
// ASCII.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace muster {

inline constexpr std::string_view white_space = " \t\r\n";

/// Without the white space at either end.
constexpr std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

/// Without the mark that some editors put at the start of a UTF-8 file.
constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

/// A to Z become a to z, and all other bytes stay.
constexpr char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The text with A to Z made a to z.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

/// Whether the two are the same, ignoring letter case.
constexpr bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

/// "did you mean NEAREST?", followed by the other names if they are few. With no names, "remove it".
std::string suggest(std::string_view typed, std::span<const std::string> known);

}  // namespace muster
