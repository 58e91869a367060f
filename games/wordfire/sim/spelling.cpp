#include "wordfire/sim/spelling.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

#include "muster/core/text.hpp"

#include "wordfire/sim/alphabets.hpp"

namespace wordfire {
namespace {

constexpr char32_t grave = 0x300;
constexpr char32_t acute = 0x301;
constexpr char32_t dot_above = 0x307;
constexpr char32_t diaeresis = 0x308;

utf8proc_int32_t code_of(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

bool is_mark(char32_t character) { return category_of(character).starts_with('M'); }

bool is_cyrillic(char32_t character) { return character >= 0x400 && character <= 0x482; }

/// `text` is valid UTF-8.
std::string mapped(std::string_view text, int options) {
  if (text.empty()) return {};
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

/// What dictionaries, schoolbooks and capitals add to a letter, and typists leave out.
bool is_optional_mark(char32_t mark, char32_t base) {
  if (mark == dot_above) return base == U'i';
  if (is_cyrillic(base)) return mark == acute || mark == grave || (mark == diaeresis && base == U'е');
  return script_of(base) == "Hebrew" || script_of(base) == "Arabic";
}

void append_key(std::string& key, std::string_view letter) {
  if (letter.size() == 1) {
    key += muster::lower_letter(letter[0]);
    return;
  }
  const std::string folded = mapped(
      letter, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_LUMP | UTF8PROC_IGNORE);
  char32_t base = 0;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (!is_mark(character)) {
      // By way of the capital, which the dotless ı shares with i.
      base = utf8proc_tolower(utf8proc_toupper(code_of(character)));
      const std::string_view spelled = keyboard_spelling(base);
      spelled.empty() ? append(key, base) : void(key += spelled);
    } else if (character == diaeresis &&
               std::u32string_view(U"aou").find(base) != std::u32string_view::npos) {
      key += 'e';
    } else if (!is_optional_mark(character, base)) {
      append(key, character);
    }
  }
}

/// Persian and the scripts of India need these two invisible characters to draw a word rightly.
bool is_joiner(char32_t character) { return character == 0x200c || character == 0x200d; }

}  // namespace

void append(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(reinterpret_cast<const char*>(bytes.data()),
              utf8proc_encode_char(code_of(character), bytes.data()));
}

std::string_view category_of(char32_t character) { return utf8proc_category_string(code_of(character)); }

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
  constexpr char32_t first_arabic = 0x600;
  constexpr char32_t tatweel = 0x640;  // only stretches a word
  std::string visible;
  for (char32_t previous = 0; !text.empty();) {
    const char32_t character = take_character(text);
    const bool shapes = is_joiner(character) && previous >= first_arabic && !is_joiner(previous);
    if (shapes || (class_of(character) <= CharacterClass::other && character != tatweel))
      append(visible, previous = character);
  }
  return mapped(visible, UTF8PROC_COMPOSE);
}

std::string decomposed(std::string_view text) { return mapped(text, UTF8PROC_DECOMPOSE); }

bool begins(std::string_view key, std::string_view typed) {
  while (!typed.empty()) {
    const char32_t wanted = take_character(typed);
    char32_t found = 0;
    // Of a letter's marks, one that sorts first may still be to come.
    do {
      if (key.empty()) return false;
      found = take_character(key);
    } while (found != wanted && is_mark(found) && is_mark(wanted) && typed.empty());
    if (found != wanted) return false;
  }
  return true;
}

std::size_t Spelling::letters_within(std::size_t key_bytes) const {
  return std::ranges::upper_bound(letters, key_bytes, {}, &Letter::key_end) - letters.begin();
}

std::size_t Spelling::text_within(std::size_t key_bytes) const {
  const std::size_t count = letters_within(key_bytes);
  return count == 0 ? 0 : letters[count - 1].text_end;
}

bool is_spellable(std::string_view text) {
  constexpr std::size_t most_bytes = 8192;
  if (text.size() > most_bytes) return false;
  while (!text.empty()) {
    if (take_character(text) == not_utf8) return false;
  }
  return true;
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
