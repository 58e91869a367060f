#include <fmt/core.h>

#include "bench/race_table.hpp"
#include "bench/systems/patterns.hpp"
#include "bench/tables.hpp"

namespace bench {

void print_patterns(muster::Executor& all_cores, muster::Simd simd, int rounds) {
  using systems::Pattern;
  struct Row {
    Pattern pattern;
    std::string_view title;
    int ticks;
  };
  constexpr std::array<Row, 7> rows{{{Pattern::archetypes, "100,000 in 1,000 archetypes", 1000},
                                     {Pattern::many_systems, "1,000 in 16 archetypes, 50 systems", 1000},
                                     {Pattern::churn, "5% of 200,000 replaced", 200},
                                     {Pattern::transforms, "transforms of 100,000, four deep", 200},
                                     {Pattern::changing_trees, "  with a leaf replaced in each tick", 200},
                                     {Pattern::set_by_handle, "0.1% of 1,000,000 set and watched", 500},
                                     {Pattern::set_by_system, "  set by a system over all", 200}}};
  print_race_heading("microseconds", all_cores, simd, rounds);
  for (const Row& row : rows) {
    RaceTimes times;
    for (int round = 0; round < rounds; ++round) {
      muster::InlineExecutor one_core;
      Entrants entrants;
      entrants.enter(systems::muster_pattern(row.pattern, all_cores, simd), times.all_cores);
      entrants.enter(systems::muster_pattern(row.pattern, one_core, simd), times.one_core);
#ifdef MUSTER_ENTT_VERSION
      entrants.enter(systems::entt_pattern(row.pattern), times.entt);
#endif
      entrants.race(row.ticks);
    }
    print_race_row(row.title, times, 1000);
  }
  const double data = systems::archetypes::entities * (sizeof(systems::Place) + sizeof(systems::Drift));
  const auto held = static_cast<double>(systems::muster_bytes_for_archetypes());
  fmt::print("The 1,000 archetypes hold {:.1f} MB for {:.1f} MB of data.\n", held / 1e6, data / 1e6);
}

}  // namespace bench
