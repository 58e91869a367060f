// Matches and duels as jobs for a WorkerPool. A job carries its settings, so no other rank needs their file.
#include <cmath>

#include <fmt/core.h>

#include "muster/scene/game.hpp"

#include "network/sweep/play.hpp"
#include "simulation/core/wire.hpp"

namespace muster::sweep {
namespace {

enum class JobKind : std::uint8_t { match, duel };

constexpr std::string_view job_source = "a job of the sweep";
constexpr std::size_t max_duel_tables = 24;

WireWriter begin_job(JobKind kind, const Plan& plan, const Combination& combination) {
  WireWriter wire;
  wire.number(static_cast<std::uint8_t>(kind)).text(plan.request.scene.name).text(combination.settings);
  return wire;
}

Simd simd_named(std::string_view name) {
  if (name.empty()) return best_simd();
  for (const Simd simd : supported_simd()) {
    if (name_of(simd) == name) return simd;
  }
  throw InputError("--simd", fmt::format("this processor has no {}", name), "leave the option out");
}

std::string do_match(const NamedScene& named, const SettingSources& settings, WireReader& job,
                     const std::stop_token& stop) {
  const std::unique_ptr<Scene> scene = named.make();
  configure(*scene, settings);
  InlineExecutor executor;
  Game game(*scene, executor, {job.number<std::uint64_t>(), simd_named(job.text())});
  const auto max_ticks = job.number<std::uint64_t>();
  const auto finished = [&, own_rule = named.options().finished] {
    return own_rule != nullptr ? own_rule(game.world()) : game.finished();
  };
  while (!finished() && game.ticks_run() < max_ticks && !stop.stop_requested()) game.tick();

  const MatchOutcome outcome = scene->match_outcome(game.world());
  WireWriter answer;
  answer.number(static_cast<std::uint8_t>(finished())).number(outcome.winner.value_or(UINT32_MAX));
  answer.number(game.ticks_run()).number(game.world().hash());
  for_each_metric(outcome, [&](const Metric& metric, std::span<const double> values) {
    answer.text(metric.name).number(static_cast<std::uint8_t>(metric.kind)).count(values.size());
    for (const double value : values) answer.number(std::bit_cast<std::uint64_t>(value));
  });
  return answer.bytes;
}

MatchResult read_match(const Plan& plan, WireReader answer) {
  MatchResult result{answer.number<std::uint8_t>() != 0};
  if (const auto winner = answer.number<std::uint32_t>(); result.finished && winner != UINT32_MAX)
    result.winner = winner;
  if (result.winner >= plan.teams)
    misuse({"Scene::match_outcome must have all its teams before the first tick"});
  result.ticks = answer.number<std::uint64_t>();
  result.hash = answer.number<std::uint64_t>();
  for (const Metric& metric : plan.metrics) result.values.emplace_back(plan.width(metric));
  while (!answer.rest().empty()) {
    const Metric metric{std::string(answer.text()), static_cast<Metric::Kind>(answer.number<std::uint8_t>())};
    const auto known = std::ranges::find(plan.metrics, metric);
    const std::size_t count = answer.count(1);
    if (known == plan.metrics.end() || count > plan.width(metric))
      misuse({"Scene::match_outcome must also have ", metric.name,
              " before the first tick, to give it a column"});
    for (double& value : std::span(result.values[known - plan.metrics.begin()]).first(count))
      value = std::bit_cast<double>(answer.number<std::uint64_t>());
  }
  return result;
}

std::string do_job(std::span<const NamedScene> scenes, WireReader job, const std::stop_token& stop) {
  const auto kind = static_cast<JobKind>(job.number<std::uint8_t>());
  const auto scene = std::ranges::find(scenes, job.text(), &NamedScene::name);
  if (scene == scenes.end()) job.refuse("it names an unknown scene");
  const SettingSources settings{.stored = StoredSettings{std::string(job.text()), std::string(job_source)}};
  if (kind == JobKind::match) return do_match(*scene, settings, job, stop);
  const auto first = job.number<std::uint32_t>();
  const float margin = scene->options().duels.fight(settings, first, job.number<std::uint32_t>());
  return std::to_string(std::lround(100 * margin));
}

}  // namespace

cluster::Worker make_worker(std::string_view program_version, std::vector<NamedScene> scenes) {
  std::string version(program_version);
  for (const NamedScene& scene : scenes)
    version += fmt::format(" ({}: revision {})", scene.name, scene.make()->revisions().size());
  return {version, [scenes = std::move(scenes)](std::string_view job, const std::stop_token& stop) {
            return do_job(scenes, {job, job_source}, stop);
          }};
}

void play_rows(const Plan& plan, cluster::WorkerPool& pool, std::optional<Simd> simd, std::uint64_t first,
               std::uint64_t end, FunctionRef<void(std::uint64_t row, const MatchResult&)> take) {
  const auto job = [&](std::size_t number) {
    WireWriter wire = begin_job(JobKind::match, plan, plan.combinations[plan.combination_of(first + number)]);
    wire.number(plan.seed_of(first + number)).text(simd ? name_of(*simd) : "");
    return wire.number(plan.request.max_ticks).bytes;
  };
  pool.run(static_cast<std::size_t>(end - first), job, [&](std::size_t number, std::string_view answer) {
    take(first + number, read_match(plan, {answer, job_source}));
  });
}

std::vector<DuelTable> play_duels(const Plan& plan, cluster::WorkerPool& pool) {
  if (plan.options.duels.fight == nullptr) return {};
  std::vector<DuelTable> tables(std::min(plan.combinations.size(), max_duel_tables));
  for (std::size_t number = 0; number < tables.size(); ++number) {
    const Combination& combination = plan.combinations[number];
    DuelTable& table = tables[number];
    table.assign(combination.types.size(), std::vector<long>(combination.types.size()));
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (std::uint32_t second = 1; second < table.size(); ++second) {
      for (std::uint32_t first = 0; first < second; ++first) pairs.emplace_back(first, second);
    }
    const auto job = [&](std::size_t duel) {
      return begin_job(JobKind::duel, plan, combination)
          .number(pairs[duel].first)
          .number(pairs[duel].second)
          .bytes;
    };
    pool.run(pairs.size(), job, [&](std::size_t duel, std::string_view percent) {
      const auto [first, second] = pairs[duel];
      table[first][second] = std::stol(std::string(percent));
      table[second][first] = -table[first][second];
    });
  }
  return tables;
}

}  // namespace muster::sweep
