// A sweep's CSV on disk. It grows by whole rows, in order, so it is also the record of how far the sweep
// came.
#pragma once

#include <cstdio>

#include "forest/sweep/plan.hpp"

namespace forest::sweep {

/// The remedy for a file that a sweep cannot go on with.
inline constexpr std::string_view start_afresh = "give another --out, or delete the file to start afresh";

class ResultsFile {
 public:
  using Visit = FunctionRef<void(std::uint64_t row, const MatchResult&)>;

  /// Opens or makes the file, keeps other sweeps out of it, and calls `visit` with each row that it has.
  /// Throws InputError if it holds anything but the start of this plan's results, and then has changed
  /// nothing. The plan must outlive this.
  ResultsFile(std::string path, const Plan& plan, Visit visit);

  /// Whether some of those rows were played under an earlier revision of the rules.
  bool has_earlier_rules() const { return has_earlier_rules_; }

  /// Adds the next row, in place of any that was cut short. Throws std::system_error.
  void add(const MatchResult& result);

  /// Waits until the rows are on the disk.
  void finish();

 private:
  void open();
  void claim();
  void begin();
  void append(std::string_view text);
  [[noreturn]] void fail() const;

  std::string path_;
  const Plan* plan_;
  std::unique_ptr<std::FILE, void (*)(std::FILE*)> file_;
  bool regular_ = false;  // and not a pipe or a device, which is only written
  bool begun_ = false;
  bool has_earlier_rules_ = false;
  std::uint64_t rows_ = 0;
};

}  // namespace forest::sweep
