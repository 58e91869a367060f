// What can be wrong with a word list, in each of the game's languages.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "muster/core/error.hpp"

namespace wordfire {

enum class Language : std::uint8_t { english, russian, german };
inline constexpr std::array<std::string_view, 3> language_codes{"en", "ru", "de"};

/// One text for each language, in the order of Language.
using Phrase = std::array<std::string_view, language_codes.size()>;

constexpr std::string_view say(const Phrase& phrase, Language language) {
  return phrase[static_cast<std::size_t>(language)];
}

enum class ListProblem {
  unreadable,
  not_utf8,
  too_many_words,
  empty,
  only_untypable,
  only_overlong,
  bad_json,
  huge_number,
  no_words,
  not_text,
  skipped_untypable,  // The rest are warnings.
  skipped_heading,
  one_column,
  skipped_overlong,
};

struct ListMessage {
  ListProblem problem;
  std::string place;  ///< The file, perhaps with a line.
  std::size_t count = 0;
  std::string example = {};

  /// "PLACE: PROBLEM; REMEDY", or a warning without the remedy.
  std::string text(Language language = Language::english) const;
};

/// `what` is in English.
class WordListError : public muster::InputError {
 public:
  explicit WordListError(ListMessage cause);

  /// For a file that could not be read, whose reason only `error` has.
  WordListError(const muster::InputError& error, const std::string& path);

  std::string text(Language language) const {
    return language == Language::english ? what() : message_->text(language);
  }

 private:
  std::shared_ptr<const ListMessage> message_;
};

}  // namespace wordfire
