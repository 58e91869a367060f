// The records of a CSV, however a spreadsheet or an editor has saved it.
#pragma once

#include <cstdint>
#include <istream>
#include <string>
#include <vector>

namespace muster::sweep {

class CsvReader {
 public:
  explicit CsvReader(std::istream& stream) : stream_(&stream) {}

  // The next record that is not blank, without empty cells at its end. The first comma, semicolon or tab
  // outside quotes is the file's separator. Empty at the end of the file.
  std::vector<std::string> next();

  // Of that record: its first line, and whether the file ends before the record's last line does.
  std::uint64_t line() const { return line_; }
  bool is_unended() const { return stream_->eof(); }

 private:
  std::vector<std::string> read_record();

  std::istream* stream_;
  char separator_ = 0;
  std::uint64_t line_ = 0;
  std::uint64_t lines_ended_ = 0;
};

}  // namespace muster::sweep
