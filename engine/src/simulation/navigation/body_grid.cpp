#include "simulation/navigation/body_grid.hpp"

#include <bit>
#include <ranges>

namespace muster::detail {

BodyLayout::BodyLayout(const BodyExtent& extent) : origin(extent.box.low) {
  constexpr std::uint32_t most_lines = 1U << 14U;
  constexpr float smallest_radius = 1e-4F;
  const float mean = extent.sampled_radii / static_cast<float>(std::max(extent.samples, 1U));
  const float largest = max(extent.largest, smallest_radius);
  levels[0].radius =
      extent.samples == 0 || largest < 1.6F * mean ? largest : max(1.2F * mean, largest / 1024);
  levels[1].radius = largest;
  while (levels[0].radius * static_cast<float>(1U << levels[1].row_shift) < largest) ++levels[1].row_shift;

  // A little more than a body's width, so that rounding cannot put two that touch two cells apart.
  const float side = 2.02F * levels[0].radius;
  const auto lines_for = [](float length, float per_line) { return line_of(length * per_line) + 1; };
  const std::uint64_t most_cells = 4 * extent.count + 256;
  per_cell = {1 / side, 1 / side};
  std::uint32_t fine_rows = lines_for(extent.box.size().y, per_cell.y);
  const auto too_many = [&] {
    return std::uint64_t{columns} * fine_rows > most_cells || std::max(columns, fine_rows) > most_lines;
  };
  columns = lines_for(extent.box.size().x, per_cell.x);
  for (int doubled = 0; doubled < 2 && too_many(); ++doubled)
    columns = lines_for(extent.box.size().x, per_cell.x /= 2);

  while (too_many()) {
    const bool wraps_columns = columns >= fine_rows;
    std::uint32_t& lines = wraps_columns ? columns : fine_rows;
    lines = std::bit_floor(lines - 1);
    (wraps_columns ? column_mask : row_mask) = lines - 1;
  }
  levels[0].rows = levels[1].first_row = fine_rows;
  if (largest > levels[0].radius) levels[1].rows = ((fine_rows - 1) >> levels[1].row_shift) + 1;
}

BodyGrid::Surroundings::Surroundings(const BodyGrid& grid, std::uint32_t row)
    : columns_(grid.layout().columns) {
  const BodyLayout& layout = grid.layout();
  const BodyLayout::Level& own = layout.levels[row < layout.levels[1].first_row ? 0 : 1];
  const auto fine_row = static_cast<std::int32_t>((row - own.first_row) << own.row_shift);
  // The large come first, so that a pile of small ones cannot hide them.
  for (const BodyLayout::Level& other : {layout.levels[1], layout.levels[0]}) {
    const auto rows = static_cast<std::int32_t>(other.rows);
    if (rows == 0) continue;
    const Vec2 reach = layout.per_cell * (own.radius + other.radius);
    const auto rows_away = static_cast<std::int32_t>(BodyLayout::line_of(reach.y) + 1);
    const std::int32_t low = (fine_row - rows_away) >> other.row_shift;
    const std::int32_t high = (fine_row + (1 << own.row_shift) - 1 + rows_away) >> other.row_shift;
    levels_[level_count_++] = {grid.starts(other.first_row + (low % rows + rows) % rows),
                               grid.starts(other.first_row), grid.starts(other.first_row + rows - 1),
                               static_cast<std::uint32_t>(std::min(high - low + 1, rows)),
                               BodyLayout::line_of(reach.x) + 1};
  }
}

void BodyGrid::begin(const BodyExtent& extent, std::size_t count, std::size_t blocks) {
  constexpr std::size_t bodies_a_band = 2048;
  layout_ = BodyLayout(extent);
  const std::size_t wanted_bands = std::clamp<std::size_t>(count / bodies_a_band, 1, most_bands);
  band_shift_ = 0;
  while (((layout_.rows() - 1) >> band_shift_) >= wanted_bands) ++band_shift_;
  bands_ = ((layout_.rows() - 1) >> band_shift_) + 1;
  blocks_.resize(blocks);
  shapes_.reserve(count + 1);
  motions_.reserve(count + 1);
  nobody_ = static_cast<std::uint32_t>(count);
  shapes_[nobody_] = {{3e18F, 3e18F}, 0, 0};
  motions_[nobody_] = {{}, 1, 0};
  keys_.reserve(count);
  banded_.reserve(count);
  order_.reserve(count + overread);
  starts_.reserve(static_cast<std::size_t>(layout_.rows()) * (layout_.columns + 1));
}

void BodyGrid::count_block(std::size_t block, std::size_t first, std::size_t end) {
  Block& counted = blocks_[block] = {first, end, {}};
  const std::uint32_t shift = 16 + band_shift_;
  for (const std::uint32_t key : std::span(keys() + first, end - first)) {
    if (key != no_key) ++counted.in_band[key >> shift];
  }
}

void BodyGrid::sort(Executor& executor) {
  std::array<std::uint32_t, most_bands> next{};
  for (const Block& block : blocks_) std::ranges::transform(next, block.in_band, next.begin(), std::plus{});
  for (std::size_t band = 0; band < bands_; ++band) band_starts_[band + 1] = band_starts_[band] + next[band];
  std::copy_n(band_starts_.begin(), most_bands, next.begin());
  for (Block& block : blocks_) {
    for (std::size_t band = 0; band < bands_; ++band)
      next[band] += std::exchange(block.in_band[band], next[band]);
  }
  executor.run(blocks_.size(), [this](std::size_t number) {
    Block block = blocks_[number];
    const std::uint32_t* const given = keys();
    Keyed* const banded = banded_.data();
    const std::uint32_t shift = 16 + band_shift_;
    for (auto body = static_cast<std::uint32_t>(block.first); body < block.end; ++body) {
      if (const std::uint32_t key = given[body]; key != no_key)
        banded[block.in_band[key >> shift]++] = {key, body};
    }
  });
  executor.run(bands_, [this](std::size_t band) { sort_band(band); });
}

void BodyGrid::sort_band(std::size_t band) {
  const auto [first_row, end_row] = rows_of(band);
  const std::size_t stride = layout_.columns + 1;
  std::uint32_t* const all_starts = starts_.data();
  std::uint32_t* const order = order_.data();
  const std::span cells(all_starts + first_row * stride, (end_row - first_row) * stride);
  const std::span bodies(banded_.data() + band_starts_[band], banded_.data() + band_starts_[band + 1]);
  const auto start_of = [&](std::uint32_t key) -> std::uint32_t& {
    return all_starts[(key >> 16U) * stride + (key & 0xffffU)];
  };

  std::ranges::fill(cells, 0);
  for (const Keyed body : bodies) ++start_of(body.key);
  std::uint32_t total = band_starts_[band];
  for (std::uint32_t& cell : cells) cell = total += cell;
  for (const Keyed body : bodies | std::views::reverse) order[--start_of(body.key)] = body.number;
}

}  // namespace muster::detail
