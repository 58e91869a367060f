#include "bench/bare/pills.hpp"
#include "bench/entt/peer.hpp"
#include "bench/race_table.hpp"
#include "bench/tables.hpp"

namespace bench {
namespace {

void run_round(const Workload& workload, muster::Executor& all_cores, muster::Simd simd, RaceTimes& times) {
  muster::InlineExecutor one_core;
  Entrants entrants;
  auto first = std::make_unique<MusterContestant>(workload, all_cores, simd);
  Start start = first->state();
  if (workload.peer == Peer::in_spatial_order) start.unit_order = first->unit_order();
  entrants.enter(std::move(first), times.all_cores);
  entrants.enter(std::make_unique<MusterContestant>(workload, one_core, simd), times.one_core);
#ifdef MUSTER_ENTT_VERSION
  muster::Executor& searchers = workload.peer == Peer::on_one_thread ? one_core : all_cores;
  entrants.enter(start.units.empty() ? entt_pills(start, searchers) : entt_battle(start), times.entt);
#endif
  if (start.units.empty() && !start.collisions) entrants.enter(bare_pills(start, all_cores), times.bare);
  entrants.race(workload.ticks);
}

}  // namespace

void print_ticks(std::span<const Workload> chosen, muster::Executor& all_cores, muster::Simd simd,
                 int rounds) {
  print_race_heading("milliseconds", all_cores, simd, rounds);
  for (const Workload& workload : chosen) {
    RaceTimes times;
    for (int round = 0; round < rounds; ++round) run_round(workload, all_cores, simd, times);
    print_race_row(workload.title, times, 1);
  }
}

}  // namespace bench
