// Word lists: the built-in ones, and players' own as plain text or Monkeytype's JSON.
#pragma once

#include <vector>

#include "wordfire/sim/list_messages.hpp"

namespace wordfire {

inline constexpr std::size_t max_list_bytes = std::size_t{32} << 20U;
inline constexpr std::size_t max_list_words = 1'000'000;
inline constexpr std::size_t max_word_letters = 32;

/// Whether the font has a character, given as UTF-8. Null stands for a font that has them all.
using FontTest = bool (*)(std::string_view);

struct WordList {
  std::vector<std::string> words;     ///< Normalised, without repeats, in the order of the file. Never empty.
  std::vector<ListMessage> warnings;  ///< One for each reason that words were skipped.
};

/// `source` names the text in messages. Throws WordListError.
WordList parse_word_list(std::string_view text, const std::string& source, FontTest can_show = nullptr);

/// Throws WordListError.
WordList read_word_list(const std::string& path, FontTest can_show = nullptr);

WordList built_in_words(Language language);

}  // namespace wordfire
