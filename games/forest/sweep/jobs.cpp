#include "forest/sweep/jobs.hpp"

#include <fmt/core.h>

#include "forest/sim/duel.hpp"
#include "forest/sweep/rows.hpp"
#include "simulation/core/wire.hpp"

namespace forest::sweep {
namespace {

enum class JobKind : std::uint8_t { match, duel };

constexpr std::string_view job_source = "a job of the sweep";

WireWriter begin_job(JobKind kind, const Combination& combination) {
  WireWriter wire;
  wire.number(static_cast<std::uint8_t>(kind)).text(combination.settings);
  return wire;
}

Simd simd_named(std::string_view name) {
  if (name.empty()) return best_simd();
  for (const Simd simd : supported_simd()) {
    if (name_of(simd) == name) return simd;
  }
  throw InputError("--simd", fmt::format("this processor has no {}", name), "leave the option out");
}

std::string do_match(const SettingSources& settings, WireReader& wire, const std::stop_token& stop) {
  const SimulationOptions options{wire.number<std::uint64_t>(), simd_named(wire.text())};
  ForestScene scene;
  configure(scene, settings);
  return result_fields(play_out(scene, options, wire.number<std::uint64_t>(), stop));
}

std::string do_duel(const SettingSources& settings, WireReader& wire) {
  const auto first = wire.number<std::uint64_t>();
  const auto second = wire.number<std::uint64_t>();
  return WireWriter().number(std::bit_cast<std::uint32_t>(duel(settings, first, second, duel_gold))).bytes;
}

std::string do_job(std::string_view job, const std::stop_token& stop) {
  WireReader wire(job, job_source);
  const auto kind = static_cast<JobKind>(wire.number<std::uint8_t>());
  const SettingSources settings{.stored = StoredSettings{std::string(wire.text()), std::string(job_source)}};
  return kind == JobKind::match ? do_match(settings, wire, stop) : do_duel(settings, wire);
}

}  // namespace

cluster::Worker make_worker(std::string_view version) {
  return {fmt::format("{} (revision {} of the rules)", version, ForestScene().revisions().size()), do_job};
}

std::string match_job(const Plan& plan, std::uint64_t row, std::optional<Simd> simd) {
  return begin_job(JobKind::match, plan.combinations[plan.combination_of(row)])
      .number(plan.seed_of(row))
      .text(simd ? name_of(*simd) : "")
      .number(plan.question.most_ticks)
      .bytes;
}

MatchResult match_answer(const Plan& plan, std::uint64_t row, std::string_view answer) {
  const std::vector<std::string>& ids = plan.combinations[plan.combination_of(row)].unit_ids;
  std::optional<MatchResult> result = read_result_fields(answer, ids.size());
  if (!result) throw std::runtime_error("the result of a match arrived damaged");
  decltype(result->cells) cells(plan.unit_ids.size());
  for (std::size_t type = 0; type < ids.size(); ++type)
    cells[std::ranges::find(plan.unit_ids, ids[type]) - plan.unit_ids.begin()] = result->cells[type];
  result->cells = std::move(cells);
  return std::move(*result);
}

std::string duel_job(const Combination& combination, std::size_t first, std::size_t second) {
  return begin_job(JobKind::duel, combination)
      .number(std::uint64_t{first})
      .number(std::uint64_t{second})
      .bytes;
}

float duel_answer(std::string_view answer) {
  return std::bit_cast<float>(WireReader(answer, job_source).number<std::uint32_t>());
}

}  // namespace forest::sweep
