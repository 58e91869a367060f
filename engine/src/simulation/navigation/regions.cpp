#include "simulation/navigation/regions.hpp"

#include <cstring>
#include <tuple>

#include "simulation/navigation/grid_line.hpp"

namespace muster::detail {

void Regions::set_row(std::int32_t row, std::span<const std::uint8_t> costs) {
  std::vector<Run>& runs = rows_[row];
  runs.clear();
  const std::uint8_t* const first = costs.data();
  const std::uint8_t* const last = first + costs.size();
  for (const std::uint8_t* end = first;;) {
    const std::uint8_t* begin = std::find_if(end, last, [](std::uint8_t cost) { return cost != 0; });
    if (begin == last) break;
    const void* wall = std::memchr(begin, 0, last - begin);
    end = wall != nullptr ? static_cast<const std::uint8_t*>(wall) : last;
    runs.push_back({static_cast<std::int16_t>(begin - first), static_cast<std::int16_t>(end - first)});
  }
  connected_ = false;
}

std::size_t Regions::first_run_past(std::int32_t row, std::int32_t column) const {
  return std::ranges::upper_bound(rows_[row], column, {}, [](Run run) { return std::int32_t{run.end}; }) -
         rows_[row].begin();
}

std::optional<GridCell> Regions::nearest(Vec2 point) const {
  point = clamp(point, {{}, {NavGrid::longest_side, static_cast<float>(rows_.size())}});
  const GridCell under = cell_under(point);
  std::tuple best(infinity, 0, 0);
  const auto try_row = [&](std::int32_t row) {
    if (row < 0 || row >= std::ssize(rows_)) return;
    const std::size_t past = first_run_past(row, under.x);
    for (std::size_t run = std::max<std::size_t>(past, 1) - 1; run <= past && run < rows_[row].size();
         ++run) {
      const std::int32_t column =
          std::clamp<std::int32_t>(under.x, rows_[row][run].begin, rows_[row][run].end - 1);
      best = std::min(best, {distance_squared(middle_of({column, row}), point), row, column});
    }
  };
  try_row(under.y);
  for (std::int32_t away = 1; away <= std::ssize(rows_); ++away) {
    if (static_cast<float>((away - 1) * (away - 1)) > std::get<0>(best)) break;
    try_row(under.y - away);
    try_row(under.y + away);
  }
  if (std::get<0>(best) == infinity) return std::nullopt;
  return GridCell{std::get<2>(best), std::get<1>(best)};
}

std::uint32_t Regions::root_of(std::uint32_t run) {
  while (links_[run].region != run) run = links_[run].region = links_[links_[run].region].region;
  return run;
}

void Regions::connect() {
  if (connected_) return;
  connected_ = true;
  links_.clear();
  row_starts_.clear();
  for (std::int32_t row = 0; row < std::ssize(rows_); ++row) {
    std::uint32_t above = row > 0 ? row_starts_.back() : 0;
    const auto start = static_cast<std::uint32_t>(links_.size());
    row_starts_.push_back(start);
    for (const Run run : rows_[row]) {
      auto root = static_cast<std::uint32_t>(links_.size());
      links_.push_back({root, none, run, row});
      while (above < start && links_[above].run.end <= run.begin) ++above;
      for (std::uint32_t other = above; other < start && links_[other].run.begin < run.end; ++other) {
        const std::uint32_t joined = root_of(other);
        links_[std::max(root, joined)].region = std::min(root, joined);
        root = std::min(root, joined);
      }
    }
  }
  // A run's parent comes before it, so one pass finds every root.
  for (std::uint32_t run = 0; run < links_.size(); ++run) {
    const std::uint32_t root = links_[run].region = links_[links_[run].region].region;
    if (root != run) links_[run].next = std::exchange(links_[root].next, run);
  }
}

std::uint32_t Regions::region_at(GridCell cell) const {
  if (cell.y < 0 || cell.y >= std::ssize(rows_)) return none;
  const std::size_t run = first_run_past(cell.y, cell.x);
  if (run == rows_[cell.y].size() || rows_[cell.y][run].begin > cell.x) return none;
  return links_[row_starts_[cell.y] + run].region;
}

void Regions::list_regions(GridBox box, std::vector<std::uint32_t>& regions) const {
  box = overlap(box, {{}, {NavGrid::longest_side, static_cast<std::int32_t>(rows_.size())}});
  for (std::int32_t row = box.low.y; row < box.high.y && !box.empty(); ++row) {
    for (std::size_t run = first_run_past(row, box.low.x);
         run < rows_[row].size() && rows_[row][run].begin < box.high.x; ++run) {
      const std::uint32_t region = links_[row_starts_[row] + run].region;
      if (regions.empty() || regions.back() != region) regions.push_back(region);
    }
  }
}

GridCell Regions::nearest_in(std::uint32_t region, GridBox box) const {
  const GridCell middle{box.low.x + (box.columns() - 1) / 2, box.low.y + (box.rows() - 1) / 2};
  const auto squared = [](std::int64_t across, std::int64_t down) { return across * across + down * down; };
  std::tuple<std::int64_t, std::int64_t, std::int32_t, std::int32_t> best(INT64_MAX, 0, 0, 0);
  for (std::uint32_t number = region; number != none; number = links_[number].next) {
    const Link& link = links_[number];
    const std::int32_t column = std::clamp<std::int32_t>(middle.x, link.run.begin, link.run.end - 1);
    const std::int64_t to_box = squared(column - std::clamp(column, box.low.x, box.high.x - 1),
                                        link.row - std::clamp(link.row, box.low.y, box.high.y - 1));
    best = std::min(best, {to_box, squared(column - middle.x, link.row - middle.y), link.row, column});
  }
  return {std::get<3>(best), std::get<2>(best)};
}

}  // namespace muster::detail
