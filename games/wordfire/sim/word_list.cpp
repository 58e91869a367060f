#include "wordfire/sim/word_list.hpp"

#include <memory_resource>
#include <unordered_set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

#include "wordfire/sim/spelling.hpp"

namespace muster::embedded {
std::string_view english_words();
std::string_view russian_words();
std::string_view german_words();
}  // namespace muster::embedded

namespace wordfire {
namespace {

/// "SOURCE:LINE", with any of the three line endings.
std::string place_of(const std::string& source, std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
    if (text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r'))) ++line;
  }
  return fmt::format("{}:{}", source, line);
}

void require_utf8(std::string_view text, const std::string& source) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t offset = text.size() - rest.size();
    // Zeros are valid UTF-8, but in a text file they mean UTF-16.
    if (const char32_t character = take_character(rest); character == not_utf8 || character == 0) {
      throw WordListError({ListProblem::not_utf8, place_of(source, text, offset)});
    }
  }
}

/// Splits text into words, and keeps those that can be played.
class WordCollector {
 public:
  WordCollector(const std::string& source, std::size_t bytes, FontTest can_show)
      : source_(source), can_show_(can_show) {
    constexpr std::size_t bytes_of_a_short_word = 6;
    const std::size_t expected = std::min(bytes / bytes_of_a_short_word, max_list_words);
    seen_.reserve(2 * expected);
    list_.words.reserve(expected);
  }

  /// Splits at white space.
  void add(std::string_view text) {
    const char* start = text.begin();
    bool plain = true;
    while (!text.empty()) {
      const char* end = text.begin();
      const CharacterClass kind = class_of(take_character(text));
      if (kind == CharacterClass::space) {
        add_word({start, end}, std::exchange(plain, true));
        start = text.begin();
      } else if (kind != CharacterClass::plain) {
        plain = false;
      }
    }
    add_word({start, text.begin()}, plain);
  }

  WordList finish() {
    for (const Skipped* skipped : {&unshown_, &overlong_}) {
      if (skipped->count > 0)
        list_.warnings.push_back({skipped->reason, source_, skipped->count, skipped->example});
    }
    if (!list_.words.empty()) return std::move(list_);
    if (unshown_.count > 0) throw WordListError({ListProblem::only_unshown, source_});
    throw WordListError({overlong_.count > 0 ? ListProblem::only_overlong : ListProblem::empty, source_});
  }

 private:
  struct Skipped {
    ListProblem reason;
    std::size_t count = 0;
    std::string example = {};

    void note(std::string_view word) {
      if (count++ > 0) return;
      std::string_view rest = word;
      for (std::size_t taken = 0; taken < max_word_letters && !rest.empty(); ++taken) take_character(rest);
      example = word.substr(0, word.size() - rest.size());
    }
  };

  enum class Glyph : std::uint8_t { unknown, present, missing };

  void add_word(std::string_view raw, bool plain) {
    constexpr std::size_t most_bytes = 8 * max_word_letters;
    if (raw.size() > most_bytes) return overlong_.note(raw);
    std::string word = plain ? std::string(raw) : normalised_text(raw);
    if (word.empty() || !seen_.emplace(word).second) return;
    if (seen_.size() > max_list_words) throw WordListError({ListProblem::too_many_words, source_});
    std::size_t characters = 0;
    for (std::string_view rest = word; !rest.empty(); ++characters) {
      if (!take_shown_character(rest)) return unshown_.note(word);
    }
    if (characters > max_word_letters && (plain || spell(word).letters.size() > max_word_letters)) {
      return overlong_.note(word);
    }
    list_.words.push_back(std::move(word));
  }

  // Asking the font once for each character, and not for each word, keeps long lists quick.
  bool take_shown_character(std::string_view& text) {
    const char* start = text.begin();
    const char32_t character = take_character(text);
    if (character >= glyphs_.size()) glyphs_.resize(character + 1);
    Glyph& glyph = glyphs_[character];
    if (glyph == Glyph::unknown) {
      glyph = can_show_ == nullptr || can_show_({start, text.begin()}) ? Glyph::present : Glyph::missing;
    }
    return glyph == Glyph::present;
  }

  const std::string& source_;
  FontTest can_show_;
  WordList list_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_set<std::pmr::string> seen_{&arena_};
  std::vector<Glyph> glyphs_;
  Skipped unshown_{ListProblem::skipped_unshown};
  Skipped overlong_{ListProblem::skipped_overlong};
};

/// Without a byte-order mark, a spreadsheet's "sep=" line or a Markdown fence. Lines keep their numbers.
std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  constexpr std::string_view fence = "```";
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const bool fenced = text.starts_with(fence);
  if (fenced || text.starts_with("sep="))
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  return fenced ? text.substr(0, text.rfind(fence)) : text;
}

void collect_plain_text(std::string_view text, WordCollector& collector) {
  // Spreadsheets put quotes around cells.
  const auto separates = [](char byte) { return byte == ',' || byte == ';' || byte == '"' || byte == '#'; };
  const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
  for (const auto* at = text.begin(); at != text.end();) {
    const auto* end = std::find_if(at, text.end(), separates);
    collector.add({at, end});
    if (end == text.end()) break;
    at = *end == '#' ? std::find_if(end, text.end(), ends_line) : end + 1;
  }
}

void collect_json(std::string_view text, const std::string& source, WordCollector& collector) {
  using Json = nlohmann::json;
  Json document;
  try {
    document = Json::parse(text, nullptr, true, true);
  } catch (const Json::parse_error& error) {
    throw WordListError({ListProblem::bad_json, place_of(source, text, error.byte - 1)});
  } catch (const Json::out_of_range&) {
    throw WordListError({ListProblem::huge_number, source});
  }
  const Json& words = document.is_object() ? document["words"] : document;
  if (!words.is_array()) throw WordListError({ListProblem::no_words, source});
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto* word = words[index].get_ptr<const std::string*>();
    if (word == nullptr)
      throw WordListError({ListProblem::not_text, fmt::format("{}: words[{}]", source, index)});
    collector.add(*word);
  }
}

}  // namespace

WordList parse_word_list(std::string_view text, const std::string& source, FontTest can_show) {
  require_utf8(text, source);
  text = unwrapped(text);
  const std::string_view start = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  WordCollector collector(source, text.size(), can_show);
  if (start.starts_with('{') || start.starts_with('[') || start.starts_with("//")) {
    collect_json(text, source, collector);
  } else {
    collect_plain_text(text, collector);
  }
  return collector.finish();
}

WordList read_word_list(const std::string& path, FontTest can_show) {
  std::string text;
  try {
    text = muster::read_file(path, max_list_bytes);
  } catch (const muster::InputError& error) {
    throw WordListError(error, path);
  }
  return parse_word_list(text, path, can_show);
}

WordList built_in_words(Language language) {
  using namespace muster::embedded;
  const std::array texts{english_words(), russian_words(), german_words()};
  return parse_word_list(texts.at(static_cast<std::size_t>(language)), "the built-in list");
}

}  // namespace wordfire
