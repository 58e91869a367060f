// Word lists: the built-in ones, and players' own as plain text or Monkeytype's JSON.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wordfire {

inline constexpr std::size_t max_list_bytes = std::size_t{32} << 20U;
inline constexpr std::size_t max_list_words = 1'000'000;
inline constexpr std::size_t max_word_letters = 32;

enum class Language : std::uint8_t { english, russian, german };
inline constexpr std::array<std::string_view, 3> language_codes{"en", "ru", "de"};

/// Whether the font has a character, given as UTF-8. Null stands for a font that has them all.
using FontTest = bool (*)(std::string_view);

struct WordList {
  std::vector<std::string> words;     ///< Normalised, without repeats, in the order of the file. Never empty.
  std::vector<std::string> warnings;  ///< One for each reason that words were skipped.
};

/// `source` names the text in messages. Throws InputError.
WordList parse_word_list(std::string_view text, const std::string& source, FontTest can_show = nullptr);

/// Throws InputError.
WordList read_word_list(const std::string& path, FontTest can_show = nullptr);

WordList built_in_words(Language language);

}  // namespace wordfire
