#include "host/runner/subcommands/check_determinism.hpp"

#include <fmt/core.h>

#include "muster/playback/determinism.hpp"
#include "muster/schedule/executors.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/report/results.hpp"

namespace muster::running {
namespace {

void write_divergence(JsonWriter& json, const Divergence& divergence) {
  const Difference& difference = divergence.difference;
  json.field("tick", divergence.tick).key("systems").array([&] {
    for (const std::string& system : divergence.systems) json.value(system);
  });
  if (difference.entity)
    json.field("entity", difference.entity.index).field("generation", difference.entity.generation);
  json.field("type", difference.type).field("field", difference.field);
  json.key("values").array([&] { json.value(difference.first).value(difference.second); });
  if (!divergence.sender.empty()) json.field("sender", divergence.sender);
}

}  // namespace

void run_determinism_check(const Options& options) {
  const std::string script = read_script(options.script);
  const std::uint64_t seed = options.seed.value_or(1);
  const auto start = [&](const Scene& scene, Executor& executor, Simd simd) {
    std::unique_ptr<Game> game =
        started_game(options.setup, scene, executor, {seed, simd, /*small_world=*/0});
    game->send_script(script, options.script.value_or(""));
    return game;
  };

  const std::unique_ptr<Scene> steady_scene = configured_scene(options.setup);
  InlineExecutor one_thread;
  const Simd steady_simd = options.simd == Simd::scalar ? best_simd() : Simd::scalar;
  const std::unique_ptr<Game> steady = start(*steady_scene, one_thread, steady_simd);

  const std::unique_ptr<Scene> other_scene = configured_scene(options.setup);
  const unsigned threads = std::max(options.threads, 2U);
  const std::unique_ptr<Executor> shuffled = make_shuffling_executor(threads, seed);
  const std::optional<Divergence> divergence = check_determinism(
      *steady, [&] { return start(*other_scene, *shuffled, options.simd); },
      options.ticks.value_or(default_headless_ticks));

  if (options.json) {
    JsonWriter json(print);
    json.object([&] {
      json.field("scene", options.setup.entry->name).field("ticks", steady->ticks_run());
      json.field("hash", hash_text(*steady)).field("deterministic", !divergence);
      if (divergence) json.key("divergence").object([&] { write_divergence(json, *divergence); });
    });
  }
  const std::string ways = fmt::format("on 1 thread with {}, and on {} shuffled threads with {} and restores",
                                       name_of(steady_simd), threads, name_of(options.simd));
  if (divergence)
    throw std::runtime_error(fmt::format("the runs {} differ at {}", ways, to_text(*divergence)));
  if (!options.json)
    print(fmt::format("The same up to tick {} {}: {}\n", steady->ticks_run(), ways, hash_text(*steady)));
}

}  // namespace muster::running
