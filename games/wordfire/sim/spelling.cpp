#include "wordfire/sim/spelling.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

namespace wordfire {
namespace {

constexpr char32_t stress_mark = 0x301;

utf8proc_int32_t code_of(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

bool is_cyrillic(char32_t character) { return character >= 0x400 && character <= 0x482; }

void append(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(reinterpret_cast<const char*>(bytes.data()),
              utf8proc_encode_char(code_of(character), bytes.data()));
}

/// `text` is valid UTF-8.
std::string composed(std::string_view text, int more_options = 0) {
  if (text.empty()) return {};
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

void append_key(std::string& key, std::string_view letter) {
  const std::string folded = composed(letter, UTF8PROC_CASEFOLD);
  char32_t previous = 0;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = take_character(rest);
    switch (character) {
      case U'ä': key += "ae"; break;
      case U'ö': key += "oe"; break;
      case U'ü': key += "ue"; break;
      case U'ё': key += "е"; break;
      // Word processors and learners' dictionaries write these, and keyboards lack them.
      case U'’': key += '\''; break;
      case stress_mark:
        if (!is_cyrillic(previous)) append(key, character);
        break;
      default: append(key, character);
    }
    previous = character;
  }
}

}  // namespace

CharacterClass class_of(char32_t character) {
  constexpr char32_t next_line = 0x85;
  constexpr char32_t first_combining = 0x300;
  if (character == not_utf8) return CharacterClass::invisible;
  if ((character >= U'\t' && character <= U'\r') || character == next_line) return CharacterClass::space;
  const utf8proc_property_t& property = *utf8proc_get_property(code_of(character));
  switch (property.category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return CharacterClass::space;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF: return CharacterClass::invisible;
    default: break;
  }
  if (property.ignorable != 0) return CharacterClass::invisible;
  return character < first_combining || is_cyrillic(character) ? CharacterClass::plain
                                                               : CharacterClass::other;
}

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  text.remove_prefix(bytes > 0 ? bytes : 1);
  return bytes > 0 ? static_cast<char32_t>(character) : not_utf8;
}

std::string normalised_text(std::string_view text) {
  std::string visible;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (class_of(character) <= CharacterClass::other) append(visible, character);
  }
  return composed(visible);
}

std::size_t Spelling::letters_within(std::size_t key_bytes) const {
  return std::ranges::upper_bound(letters, key_bytes, {}, &Letter::key_end) - letters.begin();
}

std::size_t Spelling::text_within(std::size_t key_bytes) const {
  const std::size_t count = letters_within(key_bytes);
  return count == 0 ? 0 : letters[count - 1].text_end;
}

Spelling spell(std::string_view text) {
  Spelling spelling;
  utf8proc_int32_t state = 0;
  char32_t previous = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (spelling.letters.empty() ||
        utf8proc_grapheme_break_stateful(code_of(previous), code_of(character), &state)) {
      spelling.letters.emplace_back();
    }
    append(spelling.letters.back().lower_case, utf8proc_tolower(code_of(character)));
    spelling.letters.back().text_end = text.size() - rest.size();
    previous = character;
  }
  std::size_t start = 0;
  for (Letter& letter : spelling.letters) {
    append_key(spelling.key, text.substr(start, letter.text_end - start));
    letter.key_end = spelling.key.size();
    start = letter.text_end;
  }
  return spelling;
}

}  // namespace wordfire
