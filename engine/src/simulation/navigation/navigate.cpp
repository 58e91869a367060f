// The order of one tick of `navigate`.
#include "muster/navigation/agent.hpp"

#include "simulation/navigation/agent_chunk.hpp"

namespace muster::detail {

struct NavWorkspace {
  ClearanceMaps maps;
  FieldPlanner planner;
  BodyGrid bodies;
  std::vector<std::unique_ptr<AgentChunk>> chunks;
  Scratch<Steer> steers;
  Scratch<std::uint8_t> news;
  std::vector<TargetPlace> targets;
};
MUSTER_DERIVED(NavWorkspace);

namespace {

void list_targets(const Storage& storage, PlaceField places, std::vector<TargetPlace>& targets) {
  targets.clear();
  storage.visit(places.terms, [&](const Rows& rows) {
    std::array<float, chunk_rows> x;
    std::array<float, chunk_rows> y;
    places.read(rows, x.data(), y.data());
    const ColumnSet sets = rows.columns_of(type_id<NavTarget>);
    for (std::size_t row = 0; row < rows.end; ++row)
      targets.push_back({load<NavTarget>(sets, row).set, {x[row], y[row]}});
  });
}

}  // namespace

void move_agents(World& world, Workers workers, const NavPlaces& places, std::uint64_t tick_number,
                 float seconds) {
  auto& state = world.ensure_singleton<FlowFields>();
  auto& space = world.ensure_singleton<NavWorkspace>();
  const auto* grid = world.find_singleton<NavGrid>();
  space.planner.prepare(state, grid, grid != nullptr && space.maps.update(*grid));

  Storage& storage = world.storage();
  storage.writes().note_everyone(places.type);
  storage.writes().note_everyone(type_id<NavAgent>);
  std::size_t used = 0;
  std::size_t count = 0;
  storage.visit(places.agents.terms, [&](const Rows& rows) {
    if (used == space.chunks.size()) space.chunks.push_back(std::make_unique<AgentChunk>());
    count = space.chunks[used++]->take(rows, count);
  });
  const std::span chunks(space.chunks.data(), used);

  // A few agents are done before other threads would wake.
  constexpr std::size_t fewest_for_threads = 2048;
  InlineExecutor here;
  Executor& executor = count > fewest_for_threads ? workers.executor : here;

  if (count > 0) {
    space.steers.reserve(count);
    space.news.reserve(count);
    StepRules rules{.origin = {}, .seconds = seconds, .tick = static_cast<std::uint32_t>(tick_number)};
    if (grid != nullptr) rules = {grid->origin, grid->cell_size, rules.seconds, rules.tick};
    const CrowdTick tick{places,
                         grid,
                         space.maps,
                         state,
                         space.bodies,
                         nav_kernels(workers.simd),
                         rules,
                         space.steers.data(),
                         space.news.data()};
    executor.run(chunks.size(), [&](std::size_t chunk) { chunks[chunk]->survey(tick); });
    BodyExtent extent;
    for (const auto& chunk : chunks) extent.add(chunk->extent());
    // Those outside the grid, or in a wall, are about to be put on open ground.
    if (grid != nullptr)
      extent.box = {clamp(extent.box.low, grid->area()), clamp(extent.box.high, grid->area())};

    space.bodies.begin(extent, count, chunks.size());
    executor.run(chunks.size(), [&](std::size_t chunk) { chunks[chunk]->choose_ways(tick, chunk); });
    if (extent.largest > 0) {
      space.bodies.sort(executor);
      executor.run(space.bodies.bands(), [&](std::size_t band) {
        tick.kernels.separate(space.bodies, band, tick.steers, tick.news);
      });
    }
    executor.run(chunks.size(), [&](std::size_t chunk) { chunks[chunk]->move(tick); });
    for (const auto& chunk : chunks) chunk->report_followers(space.planner);
  }
  list_targets(storage, places.targets, space.targets);
  space.planner.plan(state, grid, space.targets, workers, tick_number);
}

}  // namespace muster::detail
