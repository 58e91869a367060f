// Navigation: a march beside its peers, a gate, a whole field, and many groups while walls change.
#include <numeric>

#include <fmt/core.h>

#include "muster/navigation/flow_fields.hpp"
#include "muster/schedule/simulation.hpp"

#include "bench/crowds/march.hpp"
#include "bench/measure.hpp"
#include "bench/tables.hpp"
#include "simulation/navigation/wavefront.hpp"

namespace bench::crowds {
namespace {

using namespace muster;

struct Place {
  Vec2 at;
};
MUSTER_COMPONENT(Place, at);

GridBox random_block(const NavGrid& grid, Random& random) {
  const GridCell low = grid.cell_at(random.inside(grid.area()));
  const auto columns = static_cast<std::int32_t>(4 + random.below(9));
  return {low, {low.x + columns, low.y + static_cast<std::int32_t>(4 + random.below(9))}};
}

/// Blocks of 4 to 12 cells a side cover a fifth of it.
NavGrid among_blocks(std::int32_t side) {
  NavGrid grid = NavGrid::open(side, side);
  Random random(1, 0, 0, 0);
  for (std::size_t block = 0; block < grid.cells.size() / 287; ++block)
    grid.fill(random_block(grid, random), NavCell::wall);
  return grid;
}

/// It walls the grid in, clears the goal's column, and puts each body in a cell of `start` that has a way
/// there.
March march_on(NavGrid& grid, GridBox start, std::size_t count) {
  grid.fill({{grid.width - 3, 0}, {grid.width, grid.height}}, open_ground());
  March march{grid.width, grid.height};
  grid.bounds().each([&](GridCell cell) {
    if (!grid.bounds().grown(-1).contains(cell)) grid.fill(GridBox::of(cell), NavCell::wall);
    march.walls.push_back(is_open(grid.at(cell)) ? 0 : 1);
  });
  const QueueField field = search_by_queue(march);
  start.each([&](GridCell cell) {
    if (field.costs[cell.y * grid.width + cell.x] != QueueField::unreached)
      march.places.push_back(grid.centre_of(cell));
  });
  Random random(2, 0, 0, 0);
  for (std::size_t one = 0; one < count; ++one) {
    std::swap(march.places.at(one),
              march.places[one + random.below(static_cast<std::uint32_t>(march.places.size() - one))]);
    march.places[one] += random.inside({{-0.1F, -0.1F}, {0.1F, 0.1F}});
  }
  march.places.resize(count);
  return march;
}

Schedule navigating() {
  Schedule schedule;
  schedule.add<keep_in_spatial_order<&Place::at>>("spatial_order")
      .every(4)
      .add<navigate<&Place::at>>("navigate");
  return schedule;
}

class MusterMarch final : public Marchers {
 public:
  MusterMarch(const NavGrid& grid, const March& march, Executor& executor, Simd simd)
      : simulation_(navigating(), executor, {.simd = simd}) {
    World& world = simulation_.world();
    world.set_singleton(grid);
    const NavAgent agent{March::radius, March::speed,
                         NavGoal::inside(grid.box_of({{grid.width - 2, 0}, {grid.width - 1, grid.height}}))};
    for (const Vec2 at : march.places) world.create(Place{at}, agent);
    put_in_spatial_order<&Place::at>(world);
  }

  void tick() override { simulation_.tick(); }

  std::vector<Vec2> places() const override {
    std::vector<Vec2> all;
    simulation_.world().each([&](Place place) { all.push_back(place.at); });
    return all;
  }

 private:
  Simulation simulation_;
};

/// The 99th percentile of each body's deepest overlap, in percent of a diameter.
double overlap_of(std::vector<Vec2> places) {
  const auto cell_of = [](Vec2 at) { return std::pair(static_cast<int>(at.y), at.x); };
  std::ranges::sort(places, {}, cell_of);
  std::vector<float> deepest;
  for (const Vec2& at : places) {
    float nearest = 2 * March::radius;
    for (const int row : {cell_of(at).first - 1, cell_of(at).first, cell_of(at).first + 1}) {
      auto other = std::ranges::lower_bound(places, std::pair(row, at.x - 1), {}, cell_of);
      for (; other != places.end() && cell_of(*other) < std::pair(row, at.x + 1); ++other)
        nearest = &*other != &at ? min(nearest, length(*other - at)) : nearest;
    }
    deepest.push_back(100 - 50 * nearest / March::radius);
  }
  std::ranges::sort(deepest);
  return static_cast<double>(deepest[deepest.size() * 99 / 100]);
}

double mean_x(const std::vector<Vec2>& places) {
  return std::accumulate(places.begin(), places.end(), 0.0,
                         [](double sum, Vec2 at) { return sum + static_cast<double>(at.x); }) /
         static_cast<double>(places.size());
}

const Marchers& marchers(const std::unique_ptr<Contestant>& contestant) {
  return static_cast<const Marchers&>(*contestant);
}

constexpr std::array<std::string_view, 4> entrant_names{"tuned", "plain", "Muster", "Muster, 1 thread"};

std::vector<std::unique_ptr<Contestant>> entrants(const NavGrid& grid, const March& march,
                                                  Executor& all_cores, Executor& one_core, Simd simd) {
  std::vector<std::unique_ptr<Contestant>> all;
  all.push_back(tuned_march(march, all_cores));
  all.push_back(plain_march(march, all_cores));
  all.push_back(std::make_unique<MusterMarch>(grid, march, all_cores, simd));
  all.push_back(std::make_unique<MusterMarch>(grid, march, one_core, simd));
  return all;
}

void print_march(std::size_t count, int ticks, Executor& all_cores, Simd simd, int rounds) {
  constexpr int ticks_to_start = 50;
  constexpr std::int32_t empty_columns = 100;
  NavGrid grid = among_blocks(static_cast<std::int32_t>(std::sqrt(static_cast<double>(count) * 2 / 0.79)) +
                              empty_columns);
  const March march = march_on(grid, {{}, {grid.width - empty_columns, grid.height}}, count);
  InlineExecutor one_core;
  std::vector<std::unique_ptr<Contestant>> all;
  std::array<std::vector<double>, entrant_names.size()> times;
  std::array<std::vector<double>, entrant_names.size()> ratios;
  for (int round = 0; round < rounds; ++round) {
    all.clear();
    all = entrants(grid, march, all_cores, one_core, simd);
    race(all, ticks_to_start);
    const std::vector<double> means = race(all, ticks);
    for (std::size_t one = 0; one < all.size(); ++one) {
      times[one].push_back(means[one]);
      ratios[one].push_back(means[one] / means[0]);
    }
  }
  fmt::print("\n{} marching among blocks, {} ticks\n{:<20}{:>9}  {:<26}{:>9}{:>9}\n", count, ticks, "", "ms",
             "time over the tuned one's", "overlap", "pace");
  for (std::size_t one = 0; one < all.size(); ++one) {
    const std::vector<Vec2> places = marchers(all[one]).places();
    const Spread ratio = spread_of(ratios[one]);
    const double full_pace = (ticks_to_start + ticks) * static_cast<double>(March::speed) / ticks_per_second;
    fmt::print("{:<20}{:>9.2f}  {:<26}{:>8.0f}%{:>8.0f}%\n", entrant_names[one], spread_of(times[one]).median,
               fmt::format("{:.2f}x ({:.2f} to {:.2f})", ratio.median, ratio.lowest, ratio.highest),
               overlap_of(places), 100 * (mean_x(places) - mean_x(march.places)) / full_pace);
  }
  std::fflush(stdout);
}

void print_gate(Executor& all_cores, Simd simd) {
  constexpr std::int32_t gate_at = 148;
  NavGrid grid = NavGrid::open(540, 146);
  grid.fill({{gate_at, 0}, {gate_at + 2, 70}}, NavCell::wall);
  grid.fill({{gate_at, 76}, {gate_at + 2, grid.height}}, NavCell::wall);
  const March march = march_on(grid, {{}, {gate_at - 4, grid.height}}, 10'000);
  InlineExecutor one_core;
  const auto all = entrants(grid, march, all_cores, one_core, simd);
  fmt::print("\n10000 at a gate of 6, in their first minute\n{:<20}{:>9}{:>9}\n", "", "through", "overlap");
  for (std::size_t one = 0; one + 1 < all.size(); ++one) {
    for (int tick = 0; tick < 60 * ticks_per_second; ++tick) all[one]->tick();
    const std::vector<Vec2> places = marchers(all[one]).places();
    fmt::print("{:<20}{:>9}{:>8.0f}%\n", entrant_names[one],
               std::ranges::count_if(places, [](Vec2 at) { return at.x > gate_at + 2; }), overlap_of(places));
  }
}

void print_field(Simd simd, int rounds) {
  NavGrid grid = among_blocks(1024);
  const March march = march_on(grid, {}, 0);
  const detail::ClearanceMap map(grid, 1, Travel::walk);
  detail::Wavefront wave;
  std::vector<std::uint8_t> codes;
  std::vector<double> ours;
  std::vector<double> queued;
  std::vector<double> ratios;
  for (int round = 0; round < 3 * rounds; ++round) {
    queued.push_back(milliseconds_in([&] { search_by_queue(march); }));
    ours.push_back(milliseconds_in([&] {
      wave.start(
          map,
          {{{grid.width - 2, 0}, {grid.width - 1, grid.height}}, {}, grid.bounds(), detail::longest_way});
      wave.advance(UINT64_MAX, simd);
      wave.copy_flow(grid.bounds(), codes);
    }));
    ratios.push_back(queued.back() / ours.back());
  }
  const Spread ratio = spread_of(ratios);
  fmt::print(
      "\nA whole field of 1024 x 1024, on one thread: {:.1f} ms, and {:.1f} on a priority queue: {:.2f}x "
      "({:.2f} to {:.2f})\n",
      spread_of(ours).median, spread_of(queued).median, ratio.median, ratio.lowest, ratio.highest);
}

struct GroupsRun {
  std::vector<double> times;
  int longest_wait = 0;  // in ticks, from a change until no field is stale from it
  double megabytes = 0;
};

GroupsRun run_groups(Executor& all_cores, Simd simd) {
  const double memory_before = resident_megabytes();
  Simulation simulation(navigating(), all_cores, {.simd = simd});
  World& world = simulation.world();
  NavGrid& grid = world.set_singleton(among_blocks(1024));
  Random random(3, 0, 0, 0);
  for (int group = 0; group < 1000; ++group) {
    const Box home = Box::around(random.inside(grid.area().grown(-8)), {16, 16});
    const NavAgent agent{March::radius, March::speed, NavGoal::point(random.inside(grid.area()))};
    for (int members = 0; members < 100;) {
      const Vec2 at = random.inside(home.grown(static_cast<float>(random.below(3))));
      if (!is_open(grid.at(grid.cell_at(at)))) continue;
      world.create(Place{at}, agent);
      ++members;
    }
  }
  GroupsRun run;
  std::uint64_t changed_at = 0;
  for (std::uint64_t tick = 0; tick < std::uint64_t{20} * ticks_per_second; ++tick) {
    if (tick % ticks_per_second == 0) {
      changed_at = tick;
      for (int block = 0; block < 10; ++block)
        grid.fill(random_block(grid, random), block % 2 == 0 ? NavCell::wall : open_ground());
    }
    run.times.push_back(milliseconds_in([&] { simulation.tick(); }));
    if (std::ranges::any_of(world.singleton<FlowFields>().fields, &detail::FlowField::stale))
      run.longest_wait = std::max(run.longest_wait, static_cast<int>(tick + 1 - changed_at));
    if (tick % ticks_per_second == 0)
      run.megabytes = std::max(run.megabytes, resident_megabytes() - memory_before);
  }
  return run;
}

void print_groups(Executor& all_cores, Simd simd, int rounds) {
  std::vector<GroupsRun> runs(rounds);
  for (GroupsRun& run : runs) run = run_groups(all_cores, simd);
  std::vector<double> times(runs[0].times.size());
  for (std::size_t tick = 0; tick < times.size(); ++tick) {
    std::vector<double> samples(runs.size());
    std::ranges::transform(runs, samples.begin(), [tick](const GroupsRun& run) { return run.times[tick]; });
    times[tick] = spread_of(samples).median;
  }
  const Spread later = spread_of({times.begin() + 1, times.end()});
  fmt::print(
      "\n1000 groups of 100 with their own goals on 1024 x 1024, where 10 blocks change each second, for 20 "
      "seconds\n"
      "median tick {:.2f} ms; first {:.2f}; then worst {:.2f}, {:.2f}x the median; {:.0f} MB; the last "
      "search for a change starts after {} ticks\n",
      later.median, times.front(), later.highest, later.highest / later.median, runs[0].megabytes,
      runs[0].longest_wait);
}

}  // namespace
}  // namespace bench::crowds

void bench::print_crowds(std::string_view table, muster::Executor& all_cores, muster::Simd simd, int rounds) {
  using namespace crowds;
  fmt::print("\nNavigation, on {} threads with {}, as the median of {} interleaved rounds.\n",
             all_cores.threads(), name_of(simd), rounds);
  if (table == "groups") {
    print_field(simd, rounds);
    return print_groups(all_cores, simd, rounds);
  }
  print_march(100'000, 600, all_cores, simd, rounds);
  print_march(1'000'000, 100, all_cores, simd, rounds);
  print_gate(all_cores, simd);
}
