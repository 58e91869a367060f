#include "network/sweep/csv_reader.hpp"

#include "muster/core/text.hpp"

namespace muster::sweep {

std::vector<std::string> CsvReader::next() {
  while (stream_->good()) {
    std::vector<std::string> cells = read_record();
    if (line_ == 1) cells.front() = std::string(without_byte_order_mark(cells.front()));
    for (std::string& cell : cells) cell = std::string(trimmed(cell));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (!cells.empty() && cells.front() != "sep=") return cells;
  }
  return {};
}

std::vector<std::string> CsvReader::read_record() {
  line_ = lines_ended_ + 1;
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (char letter = 0; stream_->get(letter);) {
    if (letter == '\r' || letter == '\n') {
      if (letter == '\r' && stream_->peek() == '\n') stream_->ignore();
      ++lines_ended_;
      if (!is_quoted) break;
      continue;
    }
    if (!is_quoted && separator_ == 0 && (letter == ',' || letter == ';' || letter == '\t'))
      separator_ = letter;
    if (letter == separator_ && !is_quoted) {
      cells.emplace_back();
    } else if (letter != '"') {
      cells.back() += letter;
    } else if (is_quoted && stream_->rdbuf()->sgetc() == '"') {
      cells.back() += static_cast<char>(stream_->get());
    } else {
      is_quoted = !is_quoted;
    }
  }
  return cells;
}

}  // namespace muster::sweep
