#include "wordfire/sim/list_rows.hpp"

#include <array>
#include <optional>
#include <set>
#include <vector>

#include "muster/core/text.hpp"

#include "wordfire/sim/word_cleaning.hpp"

namespace wordfire {
namespace {

using muster::trimmed;
using Row = std::vector<std::string_view>;

constexpr std::string_view line_ends = "\r\n";
constexpr std::size_t rows_sampled = 20;

std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view taken = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(taken.size());
  return taken;
}

/// Removes blank lines, comments, and a heading in square brackets.
void skip_to_row(std::string_view& text, muster::FunctionRef<void(std::string_view)> skipped) {
  while (!text.empty()) {
    std::string_view rest = text;
    const std::string_view line = trimmed(take_until(rest, line_ends));
    const bool is_heading = line.starts_with('[') && line.find(']') == line.size() - 1;
    if (!line.empty() && !line.starts_with('#') && !line.starts_with("sep=") && !is_heading) return;
    skipped(line);
    text = rest.substr(std::min<std::size_t>(rest.size(), 1));
  }
}

struct TextFormat {
  std::string separators = " \t,;";
  bool is_table = false;
  bool is_declared = false;          // by Anki's header
  std::set<std::size_t> not_fields;  // Anki's columns of decks, tags and the like
};

void read_header(std::string_view line, TextFormat& format) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> names{
      {{"tab", "\t"}, {"comma", ","}, {"semicolon", ";"}, {"pipe", "|"}, {"colon", ":"}, {"space", " "}}};
  const std::string_view value = trimmed(line.substr(line.find(':') + 1));
  if (line.starts_with("#separator:")) {
    format.is_table = format.is_declared = true;
    format.separators = value.empty() ? "\t" : value.substr(0, 1);
    for (const auto& [name, sign] : names) {
      if (muster::same_word(value, name)) format.separators = sign;
    }
  } else if (line.starts_with('#') && line.find(" column:") != std::string_view::npos && value.size() == 1) {
    format.not_fields.insert(value[0] - '1');
  }
}

TextFormat format_of(std::string_view text, std::string_view extension) {
  TextFormat format;
  if (extension == ".dic") return {"/\t", true, true, {}};
  skip_to_row(text, [&](std::string_view line) { read_header(line, format); });
  if (format.is_declared) return format;
  std::array<int, 3> lines_with{};
  constexpr std::string_view candidates = "\t;,";
  for (std::size_t row = 0; row < rows_sampled && !text.empty(); ++row) {
    const std::string_view line = trimmed(take_until(text, line_ends));
    for (std::size_t index = 0; index < candidates.size(); ++index)
      lines_with.at(index) += line.find(candidates[index]) != std::string_view::npos ? 1 : 0;
    skip_to_row(text, [](std::string_view) {});
  }
  const bool is_spreadsheet = extension == ".csv" || extension == ".tsv";
  const auto most = std::ranges::max_element(lines_with.begin(),
                                             is_spreadsheet ? lines_with.end() : lines_with.begin() + 1);
  if (*most >= 2) return {std::string(1, candidates[most - lines_with.begin()]), true, false, {}};
  return format;
}

void take_row(std::string_view& text, const TextFormat& format, const std::string& ends, Row& row) {
  row.clear();
  skip_to_row(text, [](std::string_view) {});
  while (!text.empty()) {
    std::string_view cell = text;
    // A quoted cell may hold separators and line ends, and a quotation mark in it is doubled.
    while (format.is_table && text.starts_with('"') && text.find('"', 1) != std::string_view::npos)
      text.remove_prefix(text.find('"', 1) + 1);
    take_until(text, ends);
    cell.remove_suffix(text.size());
    if (!format.is_table && cell.starts_with('#')) {
      take_until(text, line_ends);
    } else if (format.is_table || !cell.empty()) {
      row.push_back(cell);
    }
    const bool is_last = text.empty() || line_ends.find(text[0]) != std::string_view::npos;
    text.remove_prefix(std::min<std::size_t>(text.size(), 1));
    if (is_last) break;
  }
}

bool is_number(std::string_view cell) {
  return !has_letter(cell) && cell.find_first_of("0123456789") != std::string_view::npos;
}

/// The first column for which most of the rows pass the test.
std::optional<std::size_t> column_of(std::span<const Row> rows, const TextFormat& format,
                                     bool (*test)(std::string_view)) {
  constexpr std::size_t most_columns = 32;
  for (std::size_t column = 0; column < most_columns; ++column) {
    const auto passes = [&](const Row& row) { return column < row.size() && test(row[column]); };
    if (!format.not_fields.contains(column) && 2 * std::ranges::count_if(rows, passes) > std::ssize(rows))
      return column;
  }
  return {};
}

bool is_column_title(std::string_view cell) {
  constexpr std::array titles{"word",   "words",   "term",    "front", "vocabulary", "lemma", "wort",
                              "wörter", "begriff", "vokabel", "слово", "Слово",      "слова", "Слова"};
  return std::ranges::any_of(
      titles, [&](const char* title) { return muster::same_word(bare_word(trimmed(cell)), title); });
}

/// How many rows are a heading: those above a column of numbers, or up to a usual title of the words' column.
std::size_t heading_rows(std::span<const Row> rows, const TextFormat& format,
                         std::optional<std::size_t> words) {
  for (std::size_t row = 0; words && row < std::min<std::size_t>(rows.size() - 1, 4); ++row) {
    const bool is_first_full = row == 0 || std::ranges::count_if(rows[row - 1], has_letter) <
                                               std::ranges::count_if(rows[row], has_letter);
    if (is_first_full && *words < rows[row].size() && is_column_title(rows[row][*words])) return row + 1;
  }
  std::size_t count = 0;
  if (const std::optional<std::size_t> numbers = column_of(rows, format, is_number)) {
    while (*numbers >= rows[count].size() || !is_number(rows[count][*numbers])) ++count;
  }
  return count;
}

/// Leaves out a card's HTML tags, entities and sounds.
void visit_card(std::string_view cell, const TextListVisitor& visitor) {
  while (!cell.empty()) {
    visitor.cell(take_until(cell, "<[&"));
    if (cell.empty()) return;
    take_until(cell, cell[0] == '&' ? "; " : ">]");
    cell.remove_prefix(std::min<std::size_t>(cell.size(), 1));
  }
}

}  // namespace

void visit_text_list(std::string_view text, std::string_view extension, const TextListVisitor& visitor) {
  const TextFormat format = format_of(text, extension);
  const std::string ends = format.separators + std::string(line_ends);
  std::vector<Row> sample;
  for (Row row; sample.size() < rows_sampled && !text.empty();) {
    take_row(text, format, ends, row);
    if (std::ranges::any_of(row, [](std::string_view cell) { return !trimmed(cell).empty(); }))
      sample.push_back(row);
  }
  if (sample.empty()) return;
  const std::size_t column = column_of(sample, format, has_letter).value_or(0);
  const bool has_titles = format.is_table || extension == ".csv";
  const std::size_t heading =
      format.is_declared ? 0
                         : heading_rows(sample, format, has_titles ? std::optional(column) : std::nullopt);
  if (heading > 0) visitor.notice(ListProblem::skipped_heading, sample[heading - 1].front());
  const Row& first = sample[heading];
  if (format.is_table && !format.is_declared && column < first.size() &&
      std::ranges::count_if(first, has_letter) > 1)
    visitor.notice(ListProblem::one_column, first[column]);

  const auto visit = [&](const Row& row) {
    if (!format.is_table) return void(std::ranges::for_each(row, visitor.cell));
    if (column < row.size())
      format.is_declared ? visit_card(row[column], visitor) : visitor.cell(row[column]);
  };
  std::ranges::for_each(std::span(sample).subspan(heading), visit);
  for (Row row; !text.empty(); visit(row)) take_row(text, format, ends, row);
}

}  // namespace wordfire
