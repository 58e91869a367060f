// Word lists: the built-in ones, and players' own as text, tables or Monkeytype's JSON.
#pragma once

#include <vector>

#include "wordfire/sim/list_messages.hpp"

namespace wordfire {

inline constexpr std::size_t max_list_bytes = std::size_t{32} << 20U;
inline constexpr std::size_t max_list_words = 1'000'000;
inline constexpr std::size_t max_word_letters = 32;

struct WordList {
  std::vector<std::string> words;     ///< Normalised, without repeats, in the order of the file. Never empty.
  std::vector<ListMessage> warnings;  ///< One for each reason that something was left out.
};

/// `source` names the text in messages, and its extension helps to choose the format. Throws WordListError.
WordList parse_word_list(std::string_view text, const std::string& source);

/// Throws WordListError.
WordList read_word_list(const std::string& path);

WordList built_in_words(Language language);

}  // namespace wordfire
