// What counts as a letter, and which spellings count as the same. All text is UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wordfire {

enum class CharacterClass : std::uint8_t {
  plain,      ///< Normalising changes nothing in a word made only of these.
  other,      ///< Any other that a reader sees.
  space,      ///< White space of any script.
  invisible,  ///< Such as a soft hyphen, a zero-width space or a control code.
};

CharacterClass class_of(char32_t character);

/// Unicode's general category, such as "Ll".
std::string_view category_of(char32_t character);

void append(std::string& text, char32_t character);

inline constexpr char32_t not_utf8 = 0xffffffff;

/// Removes the first character from `text`, which is not empty, and returns it, or `not_utf8` for a stray
/// byte.
char32_t take_character(std::string_view& text);

/// The text in Unicode's NFC, without invisible characters, white space or bytes that are not UTF-8.
std::string normalised_text(std::string_view text);

/// Valid UTF-8, in NFD.
std::string decomposed(std::string_view text);

/// A letter as a reader sees it, with its accents.
struct Letter {
  std::string lower_case;
  std::size_t text_end;  ///< Where it ends in the text,
  std::size_t key_end;   ///< and in the text's key.
};

struct Spelling {
  /// The form in which text is compared: decomposed, without case, and as an ordinary keyboard writes it.
  std::string key;
  std::vector<Letter> letters;

  /// How many whole letters the first `key_bytes` of the key stand for.
  std::size_t letters_within(std::size_t key_bytes) const;

  /// How many bytes of the text those letters take.
  std::size_t text_within(std::size_t key_bytes) const;
};

/// Whether `spell` can take it. Normalising a text takes time by the square of its length.
bool is_spellable(std::string_view text);

/// Splits text from `normalised_text` into letters, and makes its key.
Spelling spell(std::string_view text);

/// Whether typing on can make `typed` into `key`. Both are keys.
bool begins(std::string_view key, std::string_view typed);

}  // namespace wordfire
