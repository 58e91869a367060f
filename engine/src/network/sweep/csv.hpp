// A sweep's CSV, by RFC 4180. It grows by whole rows, in order, so it also records how far the sweep came.
#pragma once

#include <cstdio>

#include "network/sweep/plan.hpp"

namespace muster::sweep {

// A field for users' text. What a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_text(std::string_view text);

// Each line ends in CR LF.
std::string header_line(const Plan& plan);
std::string row_line(const Plan& plan, std::uint64_t row, const MatchResult& result);

// The advice in an error about a file that cannot be resumed.
inline constexpr std::string_view start_afresh = "give another --out, or delete the file to start afresh";

class CsvFile {
 public:
  // Opens or makes the file, locks it against other sweeps, and calls `visit` with each row that it has.
  // Throws InputError if it holds anything but the start of this plan's results, and then has changed
  // nothing. The plan must outlive this.
  CsvFile(std::string path, const Plan& plan, FunctionRef<void(std::uint64_t row, const MatchResult&)> visit);

  // Whether some of those rows were played under an earlier revision of the rules.
  bool has_earlier_rules() const { return has_earlier_rules_; }

  // Adds the next row, in place of any that was cut short. Throws std::system_error.
  void add(const MatchResult& result);

  // Waits until the rows are on the disk.
  void finish();

 private:
  void open();
  void rewrite();
  void append(std::string_view text);
  [[noreturn]] void fail() const;

  std::string path_;
  const Plan* plan_;
  std::unique_ptr<std::FILE, void (*)(std::FILE*)> file_;
  bool regular_ = false;  // and not a pipe or a device, which is only written
  bool rewritten_ = false;
  bool has_earlier_rules_ = false;
  std::uint64_t rows_ = 0;
};

}  // namespace muster::sweep
