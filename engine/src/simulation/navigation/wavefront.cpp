#include "simulation/navigation/wavefront.hpp"

namespace muster::detail {
namespace {

constexpr std::uint32_t packed(GridCell cell) { return static_cast<std::uint32_t>(cell.y) << 16U | cell.x; }

/// How far `at` is outside the range from `low` up to `high`, with the sign of the way back.
constexpr std::int32_t way_into(std::int32_t at, std::int32_t low, std::int32_t high) {
  return std::min(std::max(at, low), high - 1) - at;
}

}  // namespace

GridBox goal_bounds(const SearchPlan& plan) {
  GridBox goals = plan.goal;
  for (const GridCell seed : plan.seeds) goals = enclosing(goals, GridBox::of(seed));
  return goals;
}

std::uint32_t straight_cost(GridBox from, GridBox to) {
  const Vec2 way =
      max(max(corner_of(to.low) - corner_of(from.low), corner_of(from.high) - corner_of(to.high)), {});
  return static_cast<std::uint32_t>(min(length(way), 2 * NavGrid::longest_side) * cell_cost);
}

std::vector<GridCell> add_stand_ins(SearchPlan& plan, const Regions& regions,
                                    std::span<const GridCell> wanted) {
  std::vector<std::uint32_t> served{Regions::none};
  regions.list_regions(plan.goal, served);
  for (const GridCell seed : plan.seeds) served.push_back(regions.region_at(seed));
  std::ranges::sort(served);

  std::vector<GridCell> stand_ins;
  for (const GridCell cell : wanted) {
    const std::uint32_t region = regions.region_at(cell);
    if (std::ranges::binary_search(served, region)) continue;
    served.insert(std::ranges::lower_bound(served, region), region);
    const auto distance = [cell](GridCell seed) {
      return distance_squared(corner_of(seed), corner_of(cell));
    };
    const GridBox goal =
        plan.goal.empty() ? GridBox::of(std::ranges::min(plan.seeds, {}, distance)) : plan.goal;
    stand_ins.push_back(regions.nearest_in(region, goal));
  }
  std::ranges::sort(stand_ins);
  plan.seeds.insert(plan.seeds.end(), stand_ins.begin(), stand_ins.end());
  return stand_ins;
}

void Wavefront::clear(const ClearanceMap& map) {
  if (bounds_ == map.bounds()) {
    each_touched([&](std::size_t /*sector*/, GridBox cells) {
      for (GridCell first = cells.low; first.y < cells.high.y; ++first.y) {
        std::fill_n(&costs_[map.index_of(first)], cells.columns(), flow::unseen);
        std::fill_n(&codes_[map.index_of(first)], cells.columns(), flow::unknown);
      }
    });
  }
  if (bounds_ != map.bounds() || !finished()) {
    const std::size_t cells = map.costs().size();
    costs_.reserve(cells);
    codes_.reserve(cells);
    std::fill_n(costs_.data(), cells, flow::unseen);
    std::fill_n(codes_.data(), cells, flow::unknown);
  }
  map_ = &map;
  bounds_ = map.bounds();
  sectors_across_ = (bounds_.columns() + sector_side - 1) / sector_side;
  touched_.assign(
      static_cast<std::size_t>(sectors_across_) * ((bounds_.rows() + sector_side - 1) / sector_side), 0);
  buckets_.resize(ring);
  for (Bucket& bucket : buckets_) bucket.size = 0;
  now_ = 0;
  waiting_ = 0;
}

void Wavefront::start(const ClearanceMap& map, const SearchPlan& plan) {
  clear(map);
  goal_ = plan.goal;
  toward_ = plan.toward;
  longest_ = std::min(plan.longest, longest_way);
  overlap(plan.goal, bounds_).each([this](GridCell cell) { seed(cell); });
  for (const GridCell cell : plan.seeds) seed(cell);
}

void Wavefront::seed(GridCell cell) {
  if (map_->cost_at(cell) == 0 || std::exchange(costs_[map_->index_of(cell)], 0) == 0) return;
  codes_[map_->index_of(cell)] = flow::at_goal;
  put_off(packed(cell), 0);
}

void Wavefront::put_off(std::uint32_t cell, std::uint32_t bucket) {
  *buckets_[bucket % ring].room_for(1) = cell;
  ++buckets_[bucket % ring].size;
  ++waiting_;
}

std::uint64_t Wavefront::advance(std::uint64_t least_steps, Simd simd) {
  const NavKernels& kernels = nav_kernels(simd);
  const std::size_t corner = map_->index_of({});
  const WaveRules rules{&costs_[corner], &map_->costs()[corner], &codes_[corner], map_->stride(), toward_,
                        longest_};
  std::uint64_t steps = 0;
  for (; waiting_ > 0 && steps < least_steps; ++now_) {
    Bucket& bucket = buckets_[now_ % ring];
    if (bucket.size == 0) continue;
    std::fill_n(bucket.room_for(0), nav_lanes, bucket.cells[0]);
    const std::span cells(bucket.cells.data(), std::exchange(bucket.size, 0));
    if (new_costs_.size() < bucket.cells.size()) {
      new_costs_.resize(bucket.cells.size());
      new_codes_.resize(bucket.cells.size());
    }
    if (now_ == 0) {
      std::fill_n(new_costs_.begin(), cells.size(), 0);
      std::fill_n(new_codes_.begin(), cells.size(), flow::at_goal);
    } else {
      kernels.cost_cells(rules, cells, new_costs_.data(), new_codes_.data());
    }
    settle(cells);
    steps += cells.size();
    waiting_ -= cells.size();
  }
  return steps;
}

// It does if the cells on either side of the straight line do, so a whole parallelogram is plain ground.
bool Wavefront::sees_goal(GridCell cell, std::size_t index) const {
  const std::int32_t across = way_into(cell.x, goal_.low.x, goal_.high.x);
  const std::int32_t down = way_into(cell.y, goal_.low.y, goal_.high.y);
  const std::ptrdiff_t beside = (across > 0 ? 1 : 0) - (across < 0 ? 1 : 0);
  const std::ptrdiff_t below =
      static_cast<std::ptrdiff_t>((down > 0 ? 1 : 0) - (down < 0 ? 1 : 0)) * map_->stride();
  const auto sees = [&](std::ptrdiff_t offset) { return codes_[index + offset] == flow::goal_in_sight; };
  const auto plain = [&](std::ptrdiff_t offset) { return map_->costs()[index + offset] == 1; };
  if (!plain(0) || !plain(beside) || !plain(below) || !plain(beside + below)) return false;
  if (std::max(std::abs(across), std::abs(down)) == 1) return true;
  if (std::abs(across) == std::abs(down)) return sees(beside + below);
  return sees(beside + below) && sees(std::abs(across) > std::abs(down) ? beside : below);
}

void Wavefront::settle(std::span<const std::uint32_t> cells) {
  // Copies, which the stores of bytes cannot alias.
  const std::ptrdiff_t stride = map_->stride();
  const std::uint8_t* const ground = map_->costs().data();
  const std::uint32_t* const new_costs = new_costs_.data();
  const std::uint32_t* const new_codes = new_codes_.data();
  std::uint32_t* const costs = costs_.data();
  std::uint8_t* const codes = codes_.data();
  std::uint8_t* const touched = touched_.data();
  const std::uint32_t sectors_across = sectors_across_;
  const std::uint32_t now = now_;
  const std::array<std::ptrdiff_t, 4> axes{-1, 1, -stride, stride};

  // A neighbour will cost from 0.71 to 1 cell more. Near enough to that order, all that it needs is settled.
  constexpr std::uint32_t usual_step = 218;
  constexpr std::uint32_t most_late = 2;
  constexpr std::uint32_t soon = most_late + usual_step / bucket_width + 1;
  std::array<std::uint32_t*, soon> ends;
  for (std::uint32_t later = 0; later < soon; ++later)
    ends[later] = buckets_[(now + 1 + later) % ring].room_for(4 * cells.size());

  for (std::size_t number = 0; number < cells.size(); ++number) {
    const std::uint32_t cell = cells[number];
    const std::uint32_t x = cell & 0xffffU;
    const std::uint32_t y = cell >> 16U;
    const std::ptrdiff_t index = (y + 1) * stride + x + 1;
    const std::uint32_t cost = new_costs[number];
    touched[y / sector_side * sectors_across + x / sector_side] = 1;
    if (const std::uint32_t due = cost / bucket_width; due > now + most_late) [[unlikely]] {
      // It was queued as if it were the cheapest ground.
      if (cost == flow::unseen) continue;
      if (due > now + soon) {
        put_off(cell, due);
      } else {
        *ends[due - now - 1]++ = cell;
      }
      continue;
    }
    costs[index] = cost;
    const std::uint32_t code = new_codes[number] & 0xffU;
    codes[index] = static_cast<std::uint8_t>(code);
    if (codes[index + axes[new_codes[number] >> 8U]] >= flow::goal_in_sight && cost != 0 && !goal_.empty() &&
        sees_goal({static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)}, index))
      codes[index] = flow::goal_in_sight;

    std::uint32_t*& bucket_end = ends[std::max((cost + usual_step) / bucket_width, now + 1) - now - 1];
    std::uint32_t* end = bucket_end;
    const auto enqueue = [&](std::ptrdiff_t offset, std::uint32_t neighbour) MUSTER_INLINE {
      const std::uint32_t is_new = static_cast<std::uint32_t>(costs[index + offset] == flow::unseen) &
                                   static_cast<std::uint32_t>(ground[index + offset] != 0);
      costs[index + offset] -= is_new;
      *end = neighbour;
      end += is_new;
    };
    enqueue(-1, cell - 1);
    enqueue(1, cell + 1);
    enqueue(-stride, cell - 0x10000);
    enqueue(stride, cell + 0x10000);
    bucket_end = end;
  }
  for (std::uint32_t later = 0; later < soon; ++later) {
    Bucket& bucket = buckets_[(now + 1 + later) % ring];
    const std::size_t size = ends[later] - bucket.cells.data();
    waiting_ += size - std::exchange(bucket.size, size);
  }
}

bool Wavefront::widen_for(SearchPlan& plan, std::span<const GridCell> wanted) const {
  const auto is_left_out = [this](GridCell cell) {
    return map_->cost_at(cell) != 0 && cost_at(cell) > longest_way;
  };
  if (plan.longest >= longest_way || std::ranges::none_of(wanted, is_left_out)) return false;
  // Four times the detour about doubles the ground that is searched.
  const std::uint64_t straight = std::min(straight_cost(plan), plan.longest);
  const std::uint64_t detour = std::max<std::uint64_t>(plan.longest - straight, cell_cost);
  plan.longest = static_cast<std::uint32_t>(std::min<std::uint64_t>(straight + 4 * detour, longest_way));
  return true;
}

void Wavefront::copy_flow(GridBox box, std::vector<std::uint8_t>& codes) const {
  codes.resize(box.count());
  auto next = codes.begin();
  for (GridCell first = box.low; first.y < box.high.y && !box.empty(); ++first.y)
    next = std::copy_n(&codes_[map_->index_of(first)], box.columns(), next);
}

void Wavefront::each_touched(FunctionRef<void(std::size_t, GridBox)> visit) const {
  for (std::int32_t sector = 0; sector < std::ssize(touched_); ++sector) {
    if (touched_[sector] == 0) continue;
    const GridCell low{sector % sectors_across_ * sector_side, sector / sectors_across_ * sector_side};
    visit(sector, overlap({low, {low.x + sector_side, low.y + sector_side}}, bounds_));
  }
}

}  // namespace muster::detail
