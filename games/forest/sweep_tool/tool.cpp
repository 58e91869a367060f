#include "forest/sweep_tool/tool.hpp"

#include <thread>

#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "forest/sweep/jobs.hpp"
#include "forest/sweep/report.hpp"
#include "forest/sweep/summary.hpp"
#include "forest/sweep/sweep.hpp"
#include "simulation/os/os.hpp"

namespace forest {
namespace {

using Typed = const std::string&;
using running::whole;

struct Request {
  sweep::Question question;
  sweep::Running running{.progress = stderr};
  std::optional<std::string> report;
  std::optional<unsigned> threads;
  bool json = false;
};

void declare_question(ToolOptions& options, sweep::Question& question) {
  options.optional("--matches", "N", "How many to play for each combination. Default: 100.",
                   [&](Typed text) { question.matches = whole("--matches", text, 1, sweep::most_matches); });
  options.repeated("--vary", "KEY=a,b,c",
                   "The values to try, as in units.archer.cost=12,15. It can be repeated.",
                   [&](Typed text) { question.variations.push_back(sweep::parse_variation(text)); });
  options.settings(question.settings);
  options.optional("--seed", "N", "Of each combination's first match; the others count up. Default: 1.",
                   [&](Typed text) { question.first_seed = whole("--seed", text, 0, UINT64_MAX); });
  options.optional("--ticks", "N", fmt::format("Stop a match after this many. Default: {}.", longest_match),
                   [&](Typed text) { question.most_ticks = whole("--ticks", text, 1, INT64_MAX); });
}

void declare_running(ToolOptions& options, Request& request) {
  options.optional("--out", "FILE", "Write a row of CSV for each match. If it has some, go on from there.",
                   [&](Typed path) { request.running.out = running::output_path("--out", path); });
  options.optional("--report", "FILE", "Write a web page of charts.",
                   [&](Typed path) { request.report = running::output_path("--report", path); });
  options.flag("--json", "Print the summary as one JSON object.", request.json);
  options.optional(
      "--threads", "N", "Matches at once, in each process. Default: one for each core.", [&](Typed text) {
        request.threads = static_cast<unsigned>(whole("--threads", text, 1, running::most_threads));
      });
  options.optional("--simd", "NAME", "auto, scalar, or one that every processor has: avx2, avx512, neon.",
                   [&](Typed name) {
                     if (lower_case(name) != "auto") request.running.simd = running::read_simd(name);
                   });
}

bool takes_standard_output(const Request& request) {
  return writes_to(stdout, request.report.value_or("")) ||
         writes_to(stdout, request.running.out.value_or(""));
}

// A file that fails late, on a full disk, must cost neither the other file nor the summary.
std::string play_and_report(Request request, const sweep::Plan& plan, cluster::Crew& crew) {
  std::string failures;
  const auto note = [&](const std::system_error& error) {
    failures.append(failures.empty() ? "" : "\n").append(error.what());
  };
  request.running.on_write_error = [&](const std::system_error& error) {
    note(error);
    std::fprintf(stderr, "%s. The sweep goes on without it.\n", error.what());
  };
  const std::vector<sweep::Tally> tallies = play_matches(plan, crew, request.running);
  try {
    if (request.report) write_file(*request.report, report_page(plan, tallies, fight_duels(plan, crew)));
  } catch (const std::system_error& error) {
    note(error);
  }
  std::string summary = request.json ? summary_json(plan, tallies) : summary_text(plan, tallies);
  const bool taken = takes_standard_output(request);
  if (failures.empty() && !taken) return summary;
  std::fputs(summary.c_str(), taken ? stderr : stdout);
  if (!failures.empty()) throw std::runtime_error(failures);
  return "";
}

std::string lead(ToolOptions& options, cluster::Crew& crew) {
  Request request;
  declare_question(options, request.question);
  declare_running(options, request);
  if (!options.parse()) return "";
  const sweep::Plan plan = sweep::make_plan(request.question);
  running::require_own_files({{"--out", request.running.out}, {"--report", request.report}});
  if (request.json && takes_standard_output(request))
    throw InputError("--json", "cannot share standard output with --out or --report",
                     "give that a file of its own");

  crew.start(request.threads);
  if (cluster::launched_processes() && !request.threads && os::cpu_quotas().empty() &&
      crew.threads() < std::thread::hardware_concurrency())
    std::fputs("The ranks are bound to fewer cores than this host has. mpirun --bind-to none frees them.\n",
               stderr);
  return play_and_report(request, plan, crew);
}

}  // namespace

Tool sweep_tool(std::string version, cluster::Connect connect) {
  const auto run = [version = std::move(version), connect](ToolOptions& options) -> std::string {
    // Only rank 0 reads the command line and the files, so a mistake in them is reported once.
    const std::unique_ptr<cluster::Ranks> ranks = cluster::join_launch(connect);
    if (ranks && ranks->own() != 0) {
      cluster::serve(sweep::make_worker(version), *ranks);
      return "";
    }
    cluster::Crew crew(sweep::make_worker(version), ranks.get());
    return lead(options, crew);
  };
  return {"sweep", "Play many matches of Happy Forest between bots, and compare settings.", run};
}

}  // namespace forest
