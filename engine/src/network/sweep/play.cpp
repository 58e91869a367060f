#include "network/sweep/play.hpp"

#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "network/sweep/csv.hpp"
#include "network/sweep/output.hpp"
#include "simulation/os/os.hpp"

namespace muster::sweep {
namespace {

std::string clock_text(double seconds) {
  const long long whole = std::llround(seconds);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

void print_progress(const PlayOptions& options, const std::string& text) {
  if (options.progress != nullptr) std::fputs(text.c_str(), options.progress);
}

// Tallies the rows that the CSV has, and returns their number. Equal settings do not mean equal results once
// the game's code has changed, so some are played again.
std::uint64_t resume(const Plan& plan, cluster::WorkerPool& pool, const PlayOptions& options,
                     std::optional<CsvFile>& file, std::span<Tally> tallies) {
  const std::string& path = *options.out;
  std::vector<std::uint64_t> digests;
  file.emplace(path, plan, [&](std::uint64_t row, const MatchResult& result) {
    tallies[plan.combination_of(row)].add(result);
    digests.push_back(hash_name(row_line(plan, row, result)));
  });
  const std::uint64_t kept = digests.size();
  if (kept == 0) return 0;
  std::uint64_t first_checked = kept - 1;
  if (file->has_earlier_rules()) {
    // A revision may have changed any one match and no other.
    first_checked = kept < plan.rows() ? 0 : kept;
    print_progress(
        options,
        fmt::format("{} is from earlier rules{}.\n", path,
                    kept < plan.rows() ? ", so its matches are played again before any is added" : ""));
  }
  play_rows(plan, pool, options.simd, first_checked, kept, [&](std::uint64_t row, const MatchResult& result) {
    if (hash_name(row_line(plan, row, result)) == digests[static_cast<std::size_t>(row)]) return;
    throw InputError(fmt::format("{}:{}", path, row + 2),
                     "this match now ends otherwise, so the game or the row has changed", start_afresh);
  });
  print_progress(options, fmt::format("{} has {} of the {} matches already.\n", path, kept, plan.rows()));
  return kept;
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

std::vector<Tally> play_matches(const Plan& plan, cluster::WorkerPool& pool, const PlayOptions& options) {
  std::vector<Tally> tallies(plan.combinations.size(), Tally(plan));
  for (std::size_t index = 0; index < tallies.size(); ++index)
    tallies[index].tick_rate = plan.combinations[index].tick_rate;
  std::optional<CsvFile> file;
  const std::uint64_t kept = options.out ? resume(plan, pool, options, file, tallies) : 0;
  if (kept == plan.rows()) return tallies;

  print_progress(options,
                 fmt::format("Playing {} on {}{}.\n", counted(plan.rows() - kept, "match", "matches"),
                             counted(pool.threads(), "thread", "threads"),
                             pool.ranks() > 1 ? fmt::format(" of {} ranks", pool.ranks()) : ""));
  Progress progress(kept, plan.rows(), options.progress != nullptr && os::is_terminal(options.progress));
  const auto write = [&](FunctionRef<void()> to_file) {
    try {
      if (file) to_file();
    } catch (const std::system_error& error) {
      file.reset();
      options.on_write_error(error);
    }
  };
  const auto start = std::chrono::steady_clock::now();
  play_rows(plan, pool, options.simd, kept, plan.rows(), [&](std::uint64_t row, const MatchResult& result) {
    write([&] { file->add(result); });
    tallies[plan.combination_of(row)].add(result);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    print_progress(options, progress.update(row + 1, taken.count()));
  });
  write([&] { file->finish(); });
  return tallies;
}

}  // namespace muster::sweep
