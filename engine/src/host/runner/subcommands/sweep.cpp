#include "host/runner/subcommands/sweep.hpp"

#include <thread>

#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/cli/output_checks.hpp"
#include "network/sweep/output.hpp"
#include "network/sweep/play.hpp"

namespace muster::running {
namespace {

struct SweepCommand {
  sweep::Request request;
  sweep::PlayOptions play{.progress = stderr};
  std::optional<std::string> report = {};
  std::optional<unsigned> threads = {};
  bool json = false;
};

void declare_sweep_options(ToolOptions& options, SweepCommand& command,
                           std::span<const sweep::NamedScene> scenes) {
  using Typed = const std::string&;
  sweep::Request& request = command.request;
  std::string help = "What to play: " + scenes.front().name + " (the default)";
  for (const sweep::NamedScene& scene : scenes.subspan(1)) help += ", " + scene.name;
  options.optional("SCENE", "", help + '.', [&](Typed name) { request.scene.name = name; });
  options.optional("--matches", "N", "How many to play for each combination. Default: 100.",
                   [&](Typed text) { request.matches = whole("--matches", text, 1, sweep::max_matches); });
  options.repeated("--vary", "KEY=a,b,c", "The values to try for a setting. It can be repeated.",
                   [&](Typed text) { request.variations.push_back(sweep::parse_variation(text)); });
  options.settings(request.settings);
  options.optional("--seed", "N", "Of each combination's first match; the others count up. Default: 1.",
                   [&](Typed text) { request.first_seed = whole("--seed", text, 0, UINT64_MAX); });
  options.optional("--ticks", "N",
                   fmt::format("Stop a match after this many. Default: {}.", request.max_ticks),
                   [&](Typed text) { request.max_ticks = whole("--ticks", text, 1, INT64_MAX); });
  options.optional("--out", "FILE", "Write a row of CSV for each match. If it has some, go on from there.",
                   [&](Typed path) { command.play.out = output_path("--out", path); });
  options.optional("--report", "FILE", "Write a web page of charts.",
                   [&](Typed path) { command.report = output_path("--report", path); });
  options.flag("--json", "Print the summary as one JSON object.", command.json);
  options.optional("--threads", "N", "Matches at once, in each process. Default: one for each core.",
                   [&](Typed text) {
                     command.threads = static_cast<unsigned>(whole("--threads", text, 1, most_threads));
                   });
  options.optional("--simd", "NAME", "auto, scalar, or one that every processor has: avx2, avx512, neon.",
                   [&](Typed name) {
                     if (!same_word(name, "auto")) command.play.simd = read_simd(name);
                   });
}

void run_sweep(SweepCommand command, std::span<const sweep::NamedScene> scenes, cluster::WorkerPool& pool) {
  // Not while parsing, when the value of a misspelt option still looks like a scene's name.
  std::vector<std::string> names;
  for (const sweep::NamedScene& scene : scenes) names.push_back(scene.name);
  command.request.scene = scenes[choose("sweep", command.request.scene.name, names)];
  const sweep::Plan plan = sweep::make_plan(command.request);
  const Output out{"--out", command.play.out};
  const Output report{"--report", command.report};
  require_own_files({out, report});
  for (const Output& output : {out, report}) refuse_shared_stream(output, command.json);

  pool.start(command.threads);
  if (cluster::launched_processes() && !command.threads && os::cpu_quotas().empty() &&
      pool.threads() < std::thread::hardware_concurrency()) {
    std::fputs("The ranks are bound to fewer cores than this host has. mpirun --bind-to none frees them.\n",
               stderr);
  }

  WriteFailures failures;
  command.play.on_write_error = [&](const std::system_error& error) {
    failures.add(error);
    std::fprintf(stderr, "%s. The sweep goes on without it.\n", error.what());
  };
  const std::vector<sweep::Tally> tallies = play_matches(plan, pool, command.play);
  if (report.path)
    failures.attempt([&] { write_file(*report.path, report_page(plan, tallies, play_duels(plan, pool))); });
  failures.attempt([&] {
    const std::string summary = command.json ? summary_json(plan, tallies) : summary_text(plan, tallies);
    if (!goes_to(stdout, out.path) && !goes_to(stdout, report.path)) return print(summary);
    std::fputs(summary.c_str(), stderr);
  });
  failures.throw_any();
}

}  // namespace

Program with_sweep_tool(const Program& program) {
  std::vector<sweep::NamedScene> scenes;
  for (const SceneEntry& entry : program.scenes) {
    if (entry.name == "sweep") return program;
    if (entry.has_outcome) scenes.push_back({entry.name, entry.make_scene});
  }
  if (scenes.empty() || std::ranges::count(program.tools, "sweep", &Tool::name) > 0) return program;

  const auto run = [scenes, version = program.version,
                    connect = program.connect_ranks](ToolOptions& options) {
    const cluster::Worker worker = sweep::make_worker(version, scenes);
    const std::unique_ptr<cluster::Ranks> ranks = cluster::join_launch(connect);
    if (ranks && ranks->own() != 0) {
      cluster::serve(worker, *ranks);
    } else {
      // Only rank 0 reads the command line and the files, so a mistake in them is reported once.
      cluster::WorkerPool pool(worker, ranks.get());
      SweepCommand command{{scenes.front()}};
      declare_sweep_options(options, command, scenes);
      if (options.parse()) run_sweep(command, scenes, pool);
    }
    return std::string();
  };
  Program extended = program;
  extended.tools.push_back({"sweep", "Play many matches without a window, and compare settings.", run});
  return extended;
}

}  // namespace muster::running
