#include "wordfire/sim/word_list.hpp"

#include <memory_resource>
#include <unordered_set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "wordfire/sim/list_rows.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/sim/word_cleaning.hpp"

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
  /// The entries of a JSON list are taken with their punctuation, since it may be a list of code.
  WordCollector(const std::string& source, std::string_view file, bool is_json)
      : source_(source), file_(file), is_json_(is_json) {
    constexpr std::size_t bytes_of_a_short_word = 6;
    const std::size_t expected = std::min(file.size() / bytes_of_a_short_word, max_list_words);
    seen_.reserve(2 * expected);
    list_.words.reserve(expected);
  }

  /// Splits at white space.
  void add(std::string_view text) {
    bool plain = true;
    for (std::string_view rest = text; !rest.empty();) {
      const std::size_t length = text.size() - rest.size();
      const CharacterClass kind = class_of(take_character(rest));
      if (kind == CharacterClass::space) {
        add_word(text.substr(0, length), std::exchange(plain, true));
        text = rest;
      } else if (kind != CharacterClass::plain) {
        plain = false;
      }
    }
    add_word(text, plain);
  }

  /// `example` is a part of the file, unless that is JSON.
  void note(ListProblem reason, std::string_view example) {
    const auto known = std::ranges::find(list_.warnings, reason, &ListMessage::problem);
    if (known != list_.warnings.end()) return void(++known->count);
    std::string_view rest = example;
    for (std::size_t taken = 0; taken < max_word_letters && !rest.empty(); ++taken) take_character(rest);
    list_.warnings.push_back({reason,
                              is_json_ ? source_ : place_of(source_, file_, example.data() - file_.data()), 1,
                              std::string(example.substr(0, example.size() - rest.size()))});
  }

  WordList finish() {
    if (!list_.words.empty()) return std::move(list_);
    for (const auto& [skipped, problem] :
         {std::pair(ListProblem::skipped_overlong, ListProblem::only_overlong),
          std::pair(ListProblem::skipped_untypable, ListProblem::only_untypable)}) {
      const auto found = std::ranges::find(list_.warnings, skipped, &ListMessage::problem);
      if (found != list_.warnings.end()) throw WordListError({problem, found->place, 0, found->example});
    }
    throw WordListError({ListProblem::empty, source_});
  }

 private:
  void add_word(std::string_view raw, bool plain) {
    constexpr std::size_t most_bytes = 8 * max_word_letters;
    if (raw.size() > most_bytes) return note(ListProblem::skipped_overlong, raw);
    std::string text = plain ? std::string(raw) : normalised_text(raw);
    if (!is_json_) text = has_letter(text) ? std::string(bare_word(text)) : "";
    if (text.empty()) return;
    std::optional<std::string> word = is_json_ || is_word(text) ? typable(std::move(text)) : std::nullopt;
    if (!word) return note(ListProblem::skipped_untypable, raw);
    if (word->size() > max_word_letters && spell(*word).letters.size() > max_word_letters)
      return note(ListProblem::skipped_overlong, raw);
    if (!seen_.emplace(*word).second) return;
    if (seen_.size() > max_list_words) throw WordListError({ListProblem::too_many_words, source_});
    list_.words.push_back(std::move(*word));
  }

  const std::string& source_;
  std::string_view file_;
  bool is_json_;
  WordList list_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_set<std::pmr::string> seen_{&arena_};
};

/// Without a byte-order mark or a Markdown fence. Lines keep their numbers.
std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  constexpr std::string_view fence = "```";
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const bool fenced = text.starts_with(fence);
  if (fenced) text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  return fenced ? text.substr(0, text.rfind(fence)) : text;
}

bool looks_like_json(std::string_view text) {
  text = muster::trimmed(text);
  return text.starts_with('{') || text.starts_with("//") ||
         (text.starts_with('[') && muster::trimmed(text.substr(1)).starts_with('"'));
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

WordList parse_word_list(std::string_view text, const std::string& source) {
  require_utf8(text, source);
  text = unwrapped(text);
  const std::string extension = muster::lower_case(std::filesystem::path(source).extension().string());
  const bool is_json = extension == ".json" || looks_like_json(text);
  WordCollector collector(source, text, is_json);
  if (is_json) {
    collect_json(text, source, collector);
  } else {
    const auto add = [&](std::string_view cell) { collector.add(cell); };
    const auto note = [&](ListProblem choice, std::string_view example) { collector.note(choice, example); };
    visit_text_list(text, extension, {add, note});
  }
  return collector.finish();
}

WordList read_word_list(const std::string& path) {
  std::string text;
  try {
    text = muster::read_file(path, max_list_bytes);
  } catch (const muster::InputError& error) {
    throw WordListError(error, path);
  }
  return parse_word_list(text, path);
}

WordList built_in_words(Language language) {
  using namespace muster::embedded;
  const std::array texts{english_words(), russian_words(), german_words()};
  return parse_word_list(texts.at(static_cast<std::size_t>(language)), "the built-in list");
}

}  // namespace wordfire
