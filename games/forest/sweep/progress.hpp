// How far a sweep has come, in words.
#pragma once

#include <cstdint>
#include <string>

namespace forest::sweep {

/// A terminal gets one line that rewrites itself. A log gets a new one at growing intervals.
class Progress {
 public:
  /// `kept` matches were done before the clock started.
  Progress(std::uint64_t kept, std::uint64_t total, bool terminal)
      : kept_(kept), total_(total), terminal_(terminal) {}

  /// What to print now, which is mostly nothing. `done` is more than `kept`.
  std::string update(std::uint64_t done, double seconds);

 private:
  std::uint64_t kept_;
  std::uint64_t total_;
  bool terminal_;
  double quiet_until_ = 0;
};

}  // namespace forest::sweep
