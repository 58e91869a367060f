#include "wordfire/sim/word_cleaning.hpp"

#include <algorithm>
#include <array>

#include "wordfire/sim/alphabets.hpp"
#include "wordfire/sim/spelling.hpp"

namespace wordfire {
namespace {

/// Those that share shapes and not keyboards. On a tie, the first wins.
constexpr std::array<std::string_view, 3> alphabets{"Cyrillic", "Greek", "Latin"};

bool is_letter(char32_t character) { return category_of(character).starts_with('L'); }

bool is_one_of(char32_t character, std::u32string_view signs) {
  return signs.find(character) != std::u32string_view::npos;
}

bool is_apostrophe(char32_t character) { return character == U'\'' || keyboard_spelling(character) == "'"; }

/// An index into `alphabets`, or their count.
std::size_t alphabet_of(char32_t character) {
  if (!is_letter(character) || category_of(character) == "Lm") return alphabets.size();
  return std::ranges::find(alphabets, script_of(character)) - alphabets.begin();
}

std::optional<std::string> written_in(std::size_t alphabet, std::string_view letters) {
  std::string written;
  while (!letters.empty()) {
    char32_t letter = take_character(letters);
    if (const std::size_t own = alphabet_of(letter); own != alphabet && own < alphabets.size())
      letter = lookalike_in(alphabets.at(alphabet), letter);
    if (letter == 0) return {};
    append(written, letter);
  }
  return normalised_text(written);
}

std::array<int, alphabets.size() + 1> letters_by_alphabet(std::string_view text) {
  std::array<int, alphabets.size() + 1> counts{};
  while (!text.empty()) ++counts.at(alphabet_of(take_character(text)));
  counts.back() = 0;
  return counts;
}

}  // namespace

bool has_letter(std::string_view text) {
  while (!text.empty()) {
    if (is_letter(take_character(text))) return true;
  }
  return false;
}

std::string_view bare_word(std::string_view text) {
  if (const std::size_t digits = text.find_first_not_of("0123456789");
      digits > 0 && digits < text.size() && is_one_of(text[digits], U".):"))
    text.remove_prefix(digits + 1);
  std::size_t first = text.size();
  std::size_t end = 0;
  bool is_quoted = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    const char32_t character = take_character(rest);
    const bool is_inside = first < start;
    is_quoted = is_quoted || (!is_inside && is_apostrophe(character));
    const bool may_end = is_one_of(character, U"#+") || (is_apostrophe(character) && !is_quoted);
    if (is_one_of(category_of(character)[0], U"PS") && !(is_inside && may_end)) continue;
    first = std::min(first, start);
    end = text.size() - rest.size();
  }
  return first < end ? text.substr(first, end - first) : "";
}

bool is_word(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::string_view category = category_of(character);
    if (is_one_of(category[0], U"LMN") || category == "Pd" || category == "Cf") continue;
    if (!is_one_of(character, U"'\"#+.&_·") && keyboard_spelling(character).empty()) return false;
  }
  return true;
}

std::optional<std::string> typable(std::string word) {
  if (std::ranges::all_of(word, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }))
    return word;
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t character = take_character(rest);
    const std::string_view category = category_of(character);
    if (character >= 0x80 && (category.starts_with('S') || category == "Co") &&
        keyboard_spelling(character).empty())
      return {};
  }
  const auto is_mixed = [](const auto& counts) {
    return std::ranges::count(counts, 0) < std::ssize(counts) - 1;
  };
  if (!is_mixed(letters_by_alphabet(word))) return word;
  const std::string letters = decomposed(word);
  for (auto counts = letters_by_alphabet(letters); std::ranges::max(counts) > 0;) {
    const auto most = std::ranges::max_element(counts);
    if (std::optional<std::string> written = written_in(most - counts.begin(), letters)) return written;
    *most = 0;
  }
  return {};
}

}  // namespace wordfire
