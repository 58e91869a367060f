#include "forest/sweep/progress.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace forest::sweep {
namespace {

std::string clock_text(double seconds) {
  const long long whole = std::llround(seconds);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

std::string Progress::update(std::uint64_t done, double seconds) {
  const bool last = done == total_;
  if (!last && seconds < quiet_until_) return "";
  quiet_until_ = seconds + (terminal_ ? 0.1 : std::clamp(seconds / 4, 5.0, 60.0));

  std::string text =
      fmt::format("{} of {} matches ({}%) in {}", done, total_, 100 * done / total_, clock_text(seconds));
  // The first few say little about the pace, as many were under way at once.
  if (!last && seconds >= 3)
    text += ", about " +
            clock_text(seconds * static_cast<double>(total_ - done) / static_cast<double>(done - kept_)) +
            " to go";
  if (terminal_) text = "\r\x1b[K" + text;
  return terminal_ && !last ? text : text + '\n';
}

}  // namespace forest::sweep
