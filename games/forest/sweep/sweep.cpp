#include "forest/sweep/sweep.hpp"

#include <chrono>

#include <fmt/core.h>
#include <unistd.h>

#include "forest/sweep/jobs.hpp"
#include "forest/sweep/progress.hpp"
#include "forest/sweep/results_file.hpp"
#include "forest/sweep/rows.hpp"
#include "forest/sweep/summary.hpp"

namespace forest::sweep {
namespace {

void tell(const Running& running, const std::string& text) {
  if (running.progress != nullptr) std::fputs(text.c_str(), running.progress);
}

std::uint64_t digest_of(const MatchResult& result) { return hash_name(result_fields(result)); }

/// Equal settings do not mean equal results once the game's code has changed. `kept` has each row's digest.
void check_by_playing_again(const Plan& plan, cluster::Crew& crew, const Running& running,
                            std::size_t first_row, std::span<const std::uint64_t> kept) {
  crew.run(
      kept.size() - first_row,
      [&](std::size_t number) { return match_job(plan, first_row + number, running.simd); },
      [&](std::size_t number, std::string_view answer) {
        const std::size_t row = first_row + number;
        if (digest_of(match_answer(plan, row, answer)) == kept[row]) return;
        throw InputError(fmt::format("{}:{}", *running.out, row + 2),
                         "this match now ends otherwise, so the game or the row has changed", start_afresh);
      });
}

}  // namespace

std::vector<Tally> play_matches(const Plan& plan, cluster::Crew& crew, const Running& running) {
  std::vector<Tally> tallies(plan.combinations.size());
  std::uint64_t kept = 0;
  std::optional<ResultsFile> file;
  if (running.out) {
    std::vector<std::uint64_t> digests;
    file.emplace(*running.out, plan, [&](std::uint64_t row, const MatchResult& result) {
      tallies[plan.combination_of(row)].add(result);
      digests.push_back(digest_of(result));
    });
    kept = digests.size();
    if (file->has_earlier_rules()) {
      tell(running,
           fmt::format("{} is from earlier rules{}.\n", *running.out,
                       kept < plan.rows() ? ", so its matches are played again before any is added" : ""));
      // A revision may have changed any one match and no other.
      if (kept < plan.rows()) check_by_playing_again(plan, crew, running, 0, digests);
    } else if (kept > 0) {
      check_by_playing_again(plan, crew, running, kept - 1, digests);
    }
    if (kept > 0)
      tell(running, fmt::format("{} has {} of the {} matches already.\n", *running.out, kept, plan.rows()));
  }
  if (kept == plan.rows()) return tallies;

  tell(running, fmt::format("Playing {} on {}{}.\n", counted(plan.rows() - kept, "match", "matches"),
                            counted(crew.threads(), "thread", "threads"),
                            crew.ranks() > 1 ? fmt::format(" of {} ranks", crew.ranks()) : ""));
  Progress progress(kept, plan.rows(), running.progress != nullptr && isatty(fileno(running.progress)) != 0);
  const auto write = [&](FunctionRef<void()> to_file) {
    try {
      if (file) to_file();
    } catch (const std::system_error& error) {
      file.reset();
      running.on_write_error(error);
    }
  };
  const auto start = std::chrono::steady_clock::now();
  crew.run(
      plan.rows() - kept, [&](std::size_t number) { return match_job(plan, kept + number, running.simd); },
      [&](std::size_t number, std::string_view answer) {
        const std::uint64_t row = kept + number;
        const MatchResult result = match_answer(plan, row, answer);
        write([&] { file->add(result); });
        tallies[plan.combination_of(row)].add(result);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        tell(running, progress.update(row + 1, taken.count()));
      });
  write([&] { file->finish(); });
  return tallies;
}

std::vector<DuelTable> fight_duels(const Plan& plan, cluster::Crew& crew) {
  std::vector<DuelTable> tables;
  for (const Combination& combination :
       std::span(plan.combinations).first(std::min(plan.combinations.size(), most_duel_tables))) {
    const auto duels = tables.emplace_back(combination.unit_ids.size()).duels();
    crew.run(
        duels.size(),
        [&](std::size_t number) { return duel_job(combination, duels[number].first, duels[number].second); },
        [&](std::size_t number, std::string_view answer) { duels[number].margin = duel_answer(answer); });
  }
  return tables;
}

}  // namespace forest::sweep
