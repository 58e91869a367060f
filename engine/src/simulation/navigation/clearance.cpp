#include "simulation/navigation/clearance.hpp"

#include <cstring>

namespace muster::detail {

void each_changed_sector(const NavGrid& before, const NavGrid& after, FunctionRef<void(GridBox)> visit) {
  const auto differ = [&](std::int32_t first, std::int32_t count) {
    return std::memcmp(&before.cells[first], &after.cells[first], count) != 0;
  };
  for (std::int32_t top = 0; top < after.height; top += sector_side) {
    const std::int32_t bottom = std::min(top + sector_side, after.height);
    if (!differ(top * after.width, (bottom - top) * after.width)) continue;
    for (std::int32_t left = 0; left < after.width; left += sector_side) {
      const std::int32_t right = std::min(left + sector_side, after.width);
      std::int32_t row = top;
      while (row < bottom && !differ(row * after.width + left, right - left)) ++row;
      if (row < bottom) visit({{left, top}, {right, bottom}});
    }
  }
}

ClearanceMap::ClearanceMap(const NavGrid& grid, std::uint8_t size, Travel travel)
    : bounds_(grid.bounds()),
      size_(size),
      travel_(travel),
      stride_(grid.width + 2),
      costs_(bounds_.grown(1).count() + gather_slack),
      walls_(costs_.size(), UINT16_MAX),
      regions_(grid.height) {
  refresh(grid, bounds_);
}

void ClearanceMap::refresh(const NavGrid& grid, GridBox changed) {
  const GridBox fitting{{}, {grid.width - size_ + 1, grid.height - size_ + 1}};
  const GridBox box =
      overlap({{changed.low.x - size_ + 1, changed.low.y - size_ + 1}, changed.high}, fitting);
  if (box.empty() || !refresh_costs(grid, box)) return;
  refresh_walls(overlap(box.grown(1), bounds_));
  for (std::int32_t row = box.low.y; row < box.high.y; ++row)
    regions_.set_row(row, std::span(costs_).subspan(index_of({0, row}), bounds_.columns()));
}

// Returns whether a cell has opened or closed. One is taken from each cost, which makes a wall the highest.
bool ClearanceMap::refresh_costs(const NavGrid& grid, GridBox box) {
  const std::uint8_t kept_bits = travel_ == Travel::breach ? 127 : 255;
  const std::size_t columns = box.columns();
  std::array<std::uint8_t, NavGrid::longest_side> worst;
  std::uint8_t flipped = 0;
  for (std::int32_t row = box.low.y; row < box.high.y; ++row) {
    std::fill_n(worst.begin(), columns, 0);
    if (travel_ != Travel::fly) {
      GridBox{{box.low.x, row}, {box.low.x + size_, row + size_}}.each([&](GridCell first) {
        const auto* MUSTER_RESTRICT cells =
            reinterpret_cast<const std::uint8_t*>(&grid.cells[first.y * grid.width + first.x]);
        for (std::size_t x = 0; x < columns; ++x)
          worst[x] = std::max(worst[x], static_cast<std::uint8_t>((cells[x] & kept_bits) - 1));
      });
    }
    std::uint8_t* MUSTER_RESTRICT costs = &costs_[index_of({box.low.x, row})];
    for (std::size_t x = 0; x < columns; ++x) {
      const auto cost = static_cast<std::uint8_t>(worst[x] < highest_nav_cost ? worst[x] + 1 : 0);
      flipped |= static_cast<std::uint8_t>((cost == 0) != (costs[x] == 0));
      costs[x] = cost;
    }
  }
  return flipped != 0;
}

void ClearanceMap::refresh_walls(GridBox box) {
  const std::ptrdiff_t stride = stride_;
  const std::ptrdiff_t columns = box.columns();
  for (std::int32_t row = box.low.y; row < box.high.y; ++row) {
    const std::uint8_t* MUSTER_RESTRICT costs = &costs_[index_of({box.low.x, row})];
    std::uint16_t* MUSTER_RESTRICT walls = &walls_[index_of({box.low.x, row})];
    for (std::ptrdiff_t x = 0; x < columns; ++x) {
      std::uint16_t bits = 0;
      for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right)
          bits |=
              static_cast<std::uint16_t>(costs[x + down * stride + right] == 0 ? wall_bit(right, down) : 0);
      }
      walls[x] = bits;
    }
  }
}

bool ClearanceMaps::update(const NavGrid& grid) {
  require_sound(grid);
  if (grid.bounds() != grid_.bounds() || grid.origin != grid_.origin || grid.cell_size != grid_.cell_size) {
    maps_ = {};
    grid_ = grid;
    return true;
  }
  bool changed = false;
  each_changed_sector(grid_, grid, [&](GridBox sector) {
    changed = true;
    for (const auto& map : maps_) {
      if (map) map->refresh(grid, sector);
    }
  });
  if (changed) grid_ = grid;
  return changed;
}

ClearanceMap& ClearanceMaps::get(std::uint8_t size, Travel travel) {
  const std::scoped_lock lock(*making_);
  std::unique_ptr<ClearanceMap>& map = maps_.at((size - 1) * travels + static_cast<std::size_t>(travel));
  if (!map) map = std::make_unique<ClearanceMap>(grid_, size, travel);
  return *map;
}

}  // namespace muster::detail
