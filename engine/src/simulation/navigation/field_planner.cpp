#include "simulation/navigation/field_planner.hpp"

namespace muster::detail {
namespace {

// In ticks. Together they have everyone on the new best way within a second of a change.
constexpr std::uint64_t ticks_between_grids = 6;
constexpr std::uint64_t ticks_between_searches = 10;
constexpr std::uint64_t ticks_for_backlog = 36;
constexpr std::uint64_t ticks_kept_unused = 120;

// In steps of a Wavefront. A tick may always take the fewest, and never takes over the most.
constexpr std::uint64_t fewest_steps = 96'000;
constexpr std::uint64_t most_steps = 3'000'000;
constexpr std::uint64_t steps_to_start = 1000;

constexpr GridBox any_cell = GridBox::of({}).grown(1 << 20);

bool is_sound(const FlowField& field) {
  const auto is_in_range = [](GridBox box) {
    return any_cell.contains(box.low) && any_cell.contains(box.high);
  };
  return is_in_range(field.known) && field.flow.size() == field.known.count() &&
         field.detour <= longest_way &&
         std::ranges::all_of(field.stand_ins, [](GridCell cell) { return any_cell.contains(cell); }) &&
         is_in_range(field.key.goal) && field.key.travel <= Travel::fly && field.key.size >= 1 &&
         field.key.size <= size_for(NavAgent::widest_in_cells);
}

bool is_sound(const FlowFields& state) {
  const auto is_sound_search = [&](const FieldSearch& search) {
    const auto is_in_range = [](GridCell cell) { return any_cell.contains(cell); };
    const auto is_twin = [&](const FieldSearch& other) { return other.active && other.key == search.key; };
    const SearchPlan& plan = search.plan;
    return !search.active ||
           (find_field(state, search.key) != nullptr && plan.goal == search.key.goal &&
            is_in_range(plan.toward.low) && is_in_range(plan.toward.high) &&
            std::ranges::all_of(plan.seeds, is_in_range) && std::ranges::all_of(search.wanted, is_in_range) &&
            std::ranges::all_of(search.stand_ins, is_in_range) &&
            std::ranges::count_if(state.searches, is_twin) == 1);
  };
  return std::ranges::adjacent_find(state.fields, std::greater_equal{}, &FlowField::key) ==
             state.fields.end() &&
         std::ranges::all_of(state.fields, [](const FlowField& field) { return is_sound(field); }) &&
         std::ranges::all_of(state.searches, is_sound_search);
}

std::size_t field_number(const FlowFields& state, const FieldKey& key) {
  return std::ranges::lower_bound(state.fields, key, {}, &FlowField::key) - state.fields.begin();
}

std::size_t sector_number(const NavGrid& grid, GridCell sector) {
  return sector.y * ((grid.width + sector_side - 1) / sector_side) + sector.x;
}

/// A change matters only where the search has been, or beside that, unless it may join what was cut off.
bool depends_on(const FlowField& field, const NavGrid& grid, GridBox changed) {
  const GridBox reach = overlap(changed.grown(field.key.size), grid.bounds());
  bool touched = !field.stand_ins.empty();
  GridBox{{reach.low.x / sector_side, reach.low.y / sector_side},
          {(reach.high.x - 1) / sector_side + 1, (reach.high.y - 1) / sector_side + 1}}
      .each([&](GridCell sector) {
        const std::size_t number = sector_number(grid, sector);
        touched = touched || number / 64 >= field.searched.size() ||
                  (field.searched[number / 64] >> number % 64 & 1U) != 0;
      });
  return touched;
}

std::uint64_t likely_steps(const FlowField& field, GridBox followers, const NavGrid& grid) {
  const std::uint64_t across = straight_cost(followers, field.key.goal) / cell_cost + 32;
  return steps_to_start +
         (field.steps != 0 ? field.steps : std::min<std::uint64_t>(across * across / 3, grid.cells.size()));
}

/// Keeps what the followers will soon need of a finished search: less, the more fields there are.
void publish(const Wavefront& wave, const FieldSearch& search, const FlowFields& state, FlowField& field) {
  constexpr float cells_for_all = 8e6F;
  constexpr std::int32_t least_margin = 40;
  constexpr std::int32_t warning_margin = 16;
  const auto margin = std::max(
      least_margin,
      static_cast<std::int32_t>(std::sqrt(cells_for_all / static_cast<float>(state.fields.size())) / 2));

  GridBox searched;
  field.searched.assign(sector_number(state.planned, {0, state.planned.height / sector_side + 1}) / 64 + 1,
                        0);
  wave.each_touched([&](std::size_t sector, GridBox cells) {
    field.searched[sector / 64] |= std::uint64_t{1} << sector % 64;
    searched = enclosing(searched, cells);
  });
  field.known = overlap(searched, search.plan.toward.grown(margin));
  field.safe = search.plan.toward.grown(margin - warning_margin);
  wave.copy_flow(field.known, field.flow);
  field.stand_ins = search.stand_ins;
  field.steps = static_cast<std::uint32_t>(search.steps + 1);

  const GridBox goals = goal_bounds(search.plan);
  std::uint32_t detour = 0;
  for (const GridCell cell : search.wanted) {
    const std::uint32_t cost = wave.cost_at(cell);
    if (cost <= longest_way)
      detour = std::max(detour, cost - std::min(cost, straight_cost(GridBox::of(cell), goals)));
  }
  field.detour = std::min(detour + detour / 4 + 8 * cell_cost, longest_way);
}

}  // namespace

FieldKey key_of(const NavAgent& agent, const NavGrid* grid) {
  const std::uint8_t size = grid != nullptr ? size_for(agent.radius, grid->cell_size) : 1;
  const Travel travel = std::min(agent.travel, Travel::fly);
  if (agent.goal.kind == NavGoal::Kind::nearest) return {{}, agent.goal.set, size, travel};

  const MapFrame frame = grid != nullptr ? MapFrame(*grid, size) : MapFrame();
  const Box limits{corner_of(any_cell.low) / 2, corner_of(any_cell.high) / 2};
  const GridCell low = cell_under(clamp(frame.to_map(agent.goal.area.low), limits));
  const GridCell mirrored_high = cell_under(-clamp(frame.to_map(agent.goal.area.high), limits));
  return {
      {low, {std::max(-mirrored_high.x, low.x + 1), std::max(-mirrored_high.y, low.y + 1)}}, 0, size, travel};
}

const FlowField* find_field(const FlowFields& state, const FieldKey& key) {
  const std::size_t number = field_number(state, key);
  return number < state.fields.size() && state.fields[number].key == key ? &state.fields[number] : nullptr;
}

void FieldPlanner::prepare(FlowFields& state, const NavGrid* grid, bool grid_changed) {
  const NavGrid none;
  const NavGrid& live = grid != nullptr ? *grid : none;
  const NavGrid& planned = state.planned;
  const bool fits = planned.bounds() == live.bounds() && planned.cells.size() == live.cells.size() &&
                    planned.origin == live.origin && planned.cell_size == live.cell_size &&
                    state.searches.size() == lane_count;
  if (!fits || (!prepared_ && !is_sound(state))) {
    state = {{}, std::vector<FieldSearch>(lane_count), live};
    prepared_ = false;
  }
  if (!prepared_ && grid != nullptr) maps_.update(state.planned);
  planned_is_current_ = planned_is_current_ && prepared_ && !grid_changed;
  prepared_ = true;
  followers_.clear();
}

void FieldPlanner::plan(FlowFields& state, const NavGrid* grid, std::span<const TargetPlace> targets,
                        Workers workers, std::uint64_t tick) {
  take_census(state, tick);
  if (grid == nullptr) return;
  const bool may_start = catch_up_with(state, *grid, tick);
  find_targets(state, targets);
  const std::uint64_t steps = deal_searches(state, may_start, tick);
  if (steps > 0)
    workers.executor.run(lane_count,
                         [&](std::size_t lane) { run_lane(state, lane, steps, workers.simd, tick); });
}

void FieldPlanner::take_census(FlowFields& state, std::uint64_t tick) {
  const auto is_searched_for = [&](const FieldKey& key) {
    return std::ranges::any_of(state.searches,
                               [&](const FieldSearch& search) { return search.active && search.key == key; });
  };
  std::erase_if(state.fields, [&](const FlowField& field) {
    return tick - field.used_at > ticks_kept_unused && !is_searched_for(field.key);
  });
  std::vector<FieldKey> new_keys;
  for (const Followers& some : followers_) {
    if (find_field(state, some.key) == nullptr) new_keys.push_back(some.key);
  }
  if (!new_keys.empty()) {
    std::ranges::sort(new_keys);
    new_keys.erase(std::ranges::unique(new_keys).begin(), new_keys.end());
    for (const FieldKey& key : new_keys) state.fields.emplace_back().key = key;
    std::ranges::sort(state.fields, {}, &FlowField::key);
  }

  census_.resize(state.fields.size());
  for (Census& census : census_) {
    census.count = 0;
    census.box = {};
    census.lost = census.being_searched = false;
    census.wanted.clear();
  }
  for (const FieldSearch& search : state.searches) {
    if (search.active) census_[field_number(state, search.key)].being_searched = true;
  }
  for (const Followers& some : followers_) {
    constexpr std::size_t most_samples = 64;
    const std::size_t number = field_number(state, some.key);
    Census& census = census_[number];
    FlowField& field = state.fields[number];
    field.settled = (census.count == 0 ? 0 : field.settled) + some.settled;
    field.used_at = tick;
    census.count += some.count;
    census.box = enclosing(census.box, some.box);
    census.lost = census.lost || some.lost;
    if (some.lost || census.wanted.size() < most_samples)
      census.wanted.push_back(some.lost.value_or(some.sample));
  }
}

// Returns whether searches may start. They may not while a change waits for the last ones to end.
bool FieldPlanner::catch_up_with(FlowFields& state, const NavGrid& grid, std::uint64_t tick) {
  if (planned_is_current_ || tick - state.planned_at < ticks_between_grids) return true;
  const bool searching = std::ranges::any_of(state.searches, &FieldSearch::active);
  bool changed = false;
  each_changed_sector(state.planned, grid, [&](GridBox cells) {
    changed = true;
    if (searching) return;
    for (FlowField& field : state.fields) field.stale = field.stale || depends_on(field, grid, cells);
  });
  if (changed && searching) return false;
  planned_is_current_ = true;
  if (!changed) return true;
  state.planned.cells = grid.cells;
  state.planned_at = tick;
  maps_.update(state.planned);
  return true;
}

void FieldPlanner::find_targets(FlowFields& state, std::span<const TargetPlace> targets) {
  for (std::size_t number = 0; number < state.fields.size(); ++number) {
    FlowField& field = state.fields[number];
    std::vector<GridCell>& cells = census_[number].targets;
    cells.clear();
    if (!field.key.goal.empty() || census_[number].count == 0) continue;
    const ClearanceMap& map = maps_.get(field.key.size, field.key.travel);
    const MapFrame frame(state.planned, field.key.size);
    for (const TargetPlace& target : targets) {
      if (target.set != field.key.set) continue;
      const Vec2 at = frame.to_map(target.at);
      if (const auto cell = map.cost_at(cell_under(at)) != 0 ? cell_under(at) : map.nearest_open(at))
        cells.push_back(*cell);
    }
    const std::uint64_t hash = hash_bytes(cells.data(), cells.size() * sizeof(GridCell));
    field.stale = std::exchange(field.targets, hash) != hash || field.stale;
    if (!cells.empty()) continue;
    field.known = {};
    field.flow.clear();
    field.stale = false;
  }
}

// Returns the steps that each lane may take in this tick.
std::uint64_t FieldPlanner::deal_searches(FlowFields& state, bool may_start, std::uint64_t tick) {
  const auto steps_of = [&](std::size_t number) {
    return likely_steps(state.fields[number], census_[number].box, state.planned);
  };
  std::uint64_t dealt = 0;
  for (std::size_t number = 0; number < lane_count; ++number) {
    const FieldSearch& search = state.searches[number];
    const std::uint64_t likely = search.active ? steps_of(field_number(state, search.key)) : 0;
    lanes_[number].queue.clear();
    dealt += lanes_[number].load = search.active ? likely - std::min(search.steps, likely - 1) : 0;
  }
  std::uint64_t backlog = dealt;
  pending_.clear();
  for (std::size_t number = 0; number < state.fields.size(); ++number) {
    const FlowField& field = state.fields[number];
    const Census& census = census_[number];
    if (census.count == 0 || census.being_searched || (field.key.goal.empty() && census.targets.empty()))
      continue;
    if (!field.stale && !census.lost && field.safe.contains(census.box)) continue;
    backlog += steps_of(number);
    if (may_start && (field.steps == 0 || tick - field.searched_at >= ticks_between_searches))
      pending_.push_back(number);
  }

  // The pace holds while a backlog shrinks, so that the work is the same in each tick, and ends on time.
  state.pace = std::min(std::max(state.pace - state.pace / 256, backlog / ticks_for_backlog), most_steps);
  if (backlog == 0) state.pace = 0;
  const std::uint64_t steps = std::max(state.pace, fewest_steps);

  std::ranges::sort(pending_, {}, [&](std::size_t number) {
    return std::tuple(!census_[number].lost, state.fields[number].searched_at, number);
  });
  for (const std::size_t number : pending_) {
    Lane& lane = *std::ranges::min_element(lanes_, {}, &Lane::load);
    if (lane.load >= steps) break;
    lane.queue.push_back(number);
    lane.load += steps_of(number);
    maps_.get(state.fields[number].key.size, state.fields[number].key.travel).regions();
  }
  const auto busy = static_cast<std::uint64_t>(
      std::ranges::count_if(lanes_, [](const Lane& lane) { return lane.load > 0; }));
  return busy == 0 ? 0 : steps / busy;
}

void FieldPlanner::begin_search(FieldSearch& search, FlowField& field, const Census& census,
                                std::uint64_t tick) {
  ClearanceMap& map = maps_.get(field.key.size, field.key.travel);
  search.active = true;
  search.key = field.key;
  search.steps = 0;
  search.wanted = census.wanted;
  // Those who were cut off before may not be among the samples, and still need a place to go.
  search.wanted.insert(search.wanted.end(), field.stand_ins.begin(), field.stand_ins.end());
  SearchPlan& plan = search.plan;
  plan.goal = field.key.goal;
  plan.seeds = census.targets;
  plan.toward = census.box;
  search.stand_ins = add_stand_ins(plan, map.regions(), search.wanted);
  search.wanted.resize(census.wanted.size());

  // A few samples do not speak for a horde, and the whole map costs little for each of so many.
  constexpr std::size_t cells_a_follower = 64;
  const std::uint32_t detour = field.steps == 0 ? first_detour(plan) : field.detour;
  plan.longest =
      census.count * cells_a_follower >= map.bounds().count() ? longest_way : straight_cost(plan) + detour;
  field.stale = false;
  field.searched_at = tick;
}

void FieldPlanner::run_lane(FlowFields& state, std::size_t number, std::uint64_t steps, Simd simd,
                            std::uint64_t tick) {
  Lane& lane = lanes_[number];
  FieldSearch& search = state.searches[number];
  auto next = lane.queue.begin();
  while (steps > 0 && (search.active || next != lane.queue.end())) {
    if (!search.active) {
      begin_search(search, state.fields[*next], census_[*next], tick);
      lane.has_search = false;
      ++next;
    }
    if (!std::exchange(lane.has_search, true)) {
      lane.wave.start(maps_.get(search.key.size, search.key.travel), search.plan);
      lane.wave.advance(search.steps, simd);  // after a load or a rewind
    }
    const std::uint64_t taken = lane.wave.advance(steps, simd);
    search.steps += taken;
    steps -= std::min(steps, taken);
    if (!lane.wave.finished()) return;

    steps -= std::min(steps, steps_to_start);
    lane.has_search = false;
    if (lane.wave.widen_for(search.plan, search.wanted)) {
      search.steps = 0;
    } else {
      publish(lane.wave, search, state, state.fields[field_number(state, search.key)]);
      search = {};
    }
  }
}

}  // namespace muster::detail

namespace muster {

std::optional<Vec2> flow_at(const World& world, const NavAgent& agent, Vec2 point) {
  using namespace detail;
  const auto* grid = world.find_singleton<NavGrid>();
  const auto* state = world.find_singleton<FlowFields>();
  const NavGoal::Kind kind = agent.goal.kind;
  if (grid == nullptr || state == nullptr || (kind != NavGoal::Kind::place && kind != NavGoal::Kind::nearest))
    return std::nullopt;
  const FlowField* field = find_field(*state, key_of(agent, grid));
  if (field == nullptr || !is_sound(*field)) return std::nullopt;
  const std::uint8_t code = flow_code(*field, cell_under(MapFrame(*grid, field->key.size).to_map(point)));
  const Vec2 way = code == flow::goal_in_sight ? direction_of(clamp(point, agent.goal.area) - point)
                                               : flow::directions[code];
  return way != Vec2{} ? std::optional(way) : std::nullopt;
}

std::size_t searches_pending(const World& world) {
  const auto* state = world.find_singleton<FlowFields>();
  if (state == nullptr || world.find_singleton<NavGrid>() == nullptr) return 0;
  const std::uint64_t last_tick = world.singleton<Clock>().tick - 1;
  const auto waits = [last_tick](const detail::FlowField& field) {
    return field.stale && field.used_at >= last_tick;
  };
  return std::ranges::count_if(state->fields, waits) +
         std::ranges::count_if(state->searches, &detail::FieldSearch::active);
}

}  // namespace muster
