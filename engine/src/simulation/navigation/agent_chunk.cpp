#include "simulation/navigation/agent_chunk.hpp"

#include <cstring>

namespace muster::detail {
namespace {

std::uint32_t hash_of(const NavGoal& goal) {
  std::uint64_t hash = goal.set * 4 + static_cast<std::uint32_t>(goal.kind);
  for (const float side : {goal.area.low.x, goal.area.low.y, goal.area.high.x, goal.area.high.y})
    hash = std::rotl((hash ^ std::bit_cast<std::uint32_t>(side + 0)) * 0x9e3779b97f4a7c15, 31);
  return static_cast<std::uint32_t>(hash);
}

}  // namespace

std::size_t AgentChunk::take(const Rows& rows, std::size_t first) {
  rows_ = rows;
  first_ = first;
  return first + (rows.end + nav_lanes - 1) / nav_lanes * nav_lanes;
}

void AgentChunk::survey(const CrowdTick& tick) {
  constexpr std::size_t rows_a_sample = 31;
  const AgentColumns agents(rows_);
  tick.places.agents.read(rows_, own_.x.data(), own_.y.data());
  extent_ = tick.kernels.survey(agents, own_, tick.rules, run_ends_.data());
  run_ends_[agents.count - 1] = 1;
  for (std::size_t row = 0; row < agents.count; row += rows_a_sample) {
    extent_.sampled_radii += clamp(agents.radius[row], 0, 1e18F);
    extent_.samples += agents.radius[row] > 0 ? 1 : 0;
  }
}

std::uint16_t AgentChunk::party_of(const CrowdTick& tick, const NavAgent& agent) {
  const bool follows_field =
      agent.goal.kind == NavGoal::Kind::place || agent.goal.kind == NavGoal::Kind::nearest;
  const NavGoal goal = follows_field ? agent.goal : NavGoal{};
  const std::uint8_t size = size_for(agent.radius, tick.rules.cell_size);
  const Travel travel = std::min(agent.travel, Travel::fly);
  std::uint32_t hash = hash_of(goal);
  std::uint16_t& known =
      party_by_hash_[(hash + size * 3 + static_cast<std::uint32_t>(travel)) % party_by_hash_.size()];
  if (known < parties_.size() && parties_[known].goal == goal && parties_[known].size == size &&
      parties_[known].travel == travel)
    return known;

  known = static_cast<std::uint16_t>(parties_.size());
  Party& party = parties_.emplace_back(Party{goal, size, travel, follows_field});
  if (tick.grid != nullptr) {
    party.ground.frame = MapFrame(*tick.grid, size);
    party.ground.map = &tick.maps.get(size, travel == Travel::fly ? Travel::fly : Travel::walk);
  } else if (goal.kind == NavGoal::Kind::nearest) {
    misuse({"NavGoal::nearest needs a NavGrid; add one with set_singleton"});
  }
  if (!follows_field) return known;
  party.followers.key = key_of(agent, tick.grid);
  party.field = find_field(tick.flow_fields, party.followers.key);
  if (party.field != nullptr) {
    party.ground.known = party.field->known;
    party.ground.codes = party.field->flow.data();

    // So those at rest short of their goal set off again when they can get nearer.
    const std::vector<GridCell>& stand_ins = party.field->stand_ins;
    if (!stand_ins.empty())
      hash += static_cast<std::uint32_t>(hash_bytes(stand_ins.data(), stand_ins.size() * sizeof(GridCell)));
  }
  if (goal.kind == NavGoal::Kind::place) party.arrival = hash | 1U;
  return known;
}

// A body that fits nowhere still keeps its centre out of the walls, and stays there.
void AgentChunk::leave_wall(const CrowdTick& tick, const Party& party, std::size_t row) {
  Vec2 at = place_of(row);
  if (const std::optional<GridCell> fitting = party.ground.map->nearest_open(party.ground.frame.to_map(at))) {
    at = party.ground.frame.to_world(middle_of(*fitting));
  } else if (!is_open(tick.grid->at(tick.grid->cell_at(at)))) {
    const std::optional<GridCell> any =
        tick.maps.get(1, Travel::walk).nearest_open(MapFrame(*tick.grid, 1).to_map(at));
    if (any) at = tick.grid->centre_of(*any);
  }
  own_.x[row] = at.x;
  own_.y[row] = at.y;
}

void AgentChunk::read_ground(const CrowdTick& tick, Party& party, std::size_t first, std::size_t end) {
  if (party.ground.map == nullptr) {
    std::fill(&own_.ground[first], &own_.ground[end], flow::goal_in_sight << AgentRows::code_shift);
    return;
  }
  GroundFound found = tick.kernels.read_ground(party.ground, own_, first, end);
  if (found.any_in_wall) {
    for (std::size_t row = first; row < end; ++row) {
      if ((own_.ground[row] & ClearanceMap::wall_bit(0, 0)) != 0) leave_wall(tick, party, row);
    }
    found = tick.kernels.read_ground(party.ground, own_, first, end);
  }
  Followers& followers = party.followers;
  followers.box = enclosing(followers.box, found.cells);
  if (followers.count == 0) followers.sample = party.cell_at(place_of(first));
  if (found.lost >= 0) followers.lost = party.cell_at(place_of(found.lost));
}

void AgentChunk::choose_ways(const CrowdTick& tick, std::size_t block) {
  const AgentColumns agents(rows_);
  AgentArray<std::uint32_t> arrivals;
  parties_.clear();
  party_by_hash_.fill(UINT16_MAX);
  for (std::size_t first = 0, end = 0; first < agents.count; first = end) {
    end = static_cast<const std::uint8_t*>(std::memchr(&run_ends_[first], 1, agents.count - first)) -
          run_ends_.data() + 1;
    const std::uint16_t number = party_of(tick, load<NavAgent>(agents.all, first));
    Party& party = parties_[number];
    std::fill(&party_[first], &party_[end], number);
    std::fill(&arrivals[first], &arrivals[end], party.arrival);
    read_ground(tick, party, first, end);
    party.followers.count += static_cast<std::uint32_t>(end - first);
    if (party.arrival == 0 || std::count(agents.arrival + first, agents.arrival + end, party.arrival) == 0)
      continue;
    for (std::size_t row = first; row < end; ++row)
      party.followers.settled +=
          agents.arrival[row] == party.arrival ? agents.radius[row] * agents.radius[row] : 0;
  }
  std::fill_n(&arrivals[agents.count], nav_lanes, 0);
  tick.kernels.choose_ways(agents, own_, tick.rules, arrivals.data(), tick.bodies, first_);
  tick.bodies.count_block(block, first_, first_ + agents.count);
}

// The rest of a step that is too long for one stride.
void AgentChunk::run_on(const CrowdTick& tick, const NavAgent& agent, std::size_t row) {
  constexpr int most_strides = 256;
  const Party& party = parties_[party_[row]];
  const ClearanceMap* map = party.ground.map;
  const float stride = longest_stride * tick.rules.cell_size;
  const Vec2 inset = min(agent.goal.area.size() / 2, Vec2{agent.radius, agent.radius} * radii_into_area);
  const Box spots{agent.goal.area.low + inset, agent.goal.area.high - inset};
  float left =
      (std::abs(own_.step[row]) - stride) * (agent.radius > 0 ? tick.steers[first_ + row].forward : 1);
  for (int taken = 0; taken < most_strides && left > 0 && map != nullptr; ++taken) {
    const Vec2 at = place_of(row);
    const GridCell cell = party.cell_at(at);
    const std::uint8_t code = party.field != nullptr ? flow_code(*party.field, cell) : flow::unknown;
    const bool by_flow = code < flow::goal_in_sight;
    if (map->cost_at(cell) == 0 || code == flow::at_goal ||
        (!by_flow && agent.goal.kind == NavGoal::Kind::nearest))
      break;
    const Vec2 to_spot = clamp(at, spots) - at;
    const Vec2 step = (by_flow ? flow::directions[code] : direction_of(to_spot)) *
                      min(min(left, stride), by_flow ? stride : length(to_spot));
    const Vec2 moved =
        tick.kernels.slide(tick.rules, at, step, agent.radius, map->walls()[map->index_of(cell)]);
    own_.x[row] += moved.x;
    own_.y[row] += moved.y;
    left -= stride;
  }
}

// For one that has met those who are there, or cannot get on.
bool AgentChunk::is_near_enough(const AgentColumns& agents, std::size_t row, bool touches_arrived) const {
  constexpr std::uint16_t patience = 90;
  const Party& party = parties_[party_[row]];
  const bool gives_up = agents.blocked_ticks[row] >= patience;
  if (own_.ground[row] >> AgentRows::code_shift == flow::at_goal && (gives_up || !touches_arrived))
    return true;
  if (touches_arrived && agents.blocked_ticks[row] >= most_blocked_ticks) return true;
  if (party.field == nullptr || (!touches_arrived && !gives_up)) return false;

  // Within the disc that those who have arrived would fill.
  const float density = gives_up ? 0.4F : 0.5F;
  constexpr std::size_t most_tried = 8;
  const std::span stand_ins(party.field->stand_ins);
  float squared = distance_squared(place_of(row), party.goal.area.centre());
  for (const GridCell cell : stand_ins.first(std::min(stand_ins.size(), most_tried)))
    squared = min(squared, distance_squared(place_of(row), party.ground.frame.to_world(middle_of(cell))));
  const float reach =
      std::sqrt(max(party.field->settled, 0) / density) + agents.radius[row] * (gives_up ? 6.F : 1.F);
  return squared <= reach * reach;
}

void AgentChunk::move(const CrowdTick& tick) {
  const AgentColumns agents(rows_);
  std::uint8_t* const all_news = tick.news + first_;
  tick.kernels.move(agents, own_, tick.rules, tick.steers + first_, all_news);

  // Most have no news, or only that they are blocked.
  AgentArray<std::uint16_t> with_news;
  std::size_t count = 0;
  for (std::size_t row = 0; row < agents.count; ++row) {
    with_news[count] = static_cast<std::uint16_t>(row);
    count += all_news[row] != 0 ? 1 : 0;
  }
  for (const std::size_t row : std::span(with_news).first(count)) {
    const std::uint8_t news = all_news[row];
    if ((news & agent_news::goes_on) != 0) run_on(tick, load<NavAgent>(agents.all, row), row);
    const bool may_rest = (news & (agent_news::meets_arrived | agent_news::is_blocked)) != 0;
    if ((news & agent_news::is_there) != 0 ||
        (may_rest && is_near_enough(agents, row, (news & agent_news::meets_arrived) != 0)))
      agents.arrival[row] = parties_[party_[row]].arrival;
  }
  tick.places.write(rows_, own_.x.data(), own_.y.data());
}

void AgentChunk::report_followers(FieldPlanner& planner) const {
  for (const Party& party : parties_) {
    if (party.follows_field) planner.add(party.followers);
  }
}

}  // namespace muster::detail
