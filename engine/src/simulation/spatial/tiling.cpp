// Whether a disc is in a neighbouring tile's halo cannot be predicted, so the loops here do not branch on it.
#include "muster/spatial/detail/tiling.hpp"

#include <atomic>

#include "simulation/ecs/value_size.hpp"

namespace muster::detail {
namespace {

constexpr std::size_t fewest_in_block = 8192;
constexpr std::size_t most_tiling_blocks = 64;
constexpr std::uint32_t most_bands = TileKey::most_rows;

/// From how many have each code, how many lie in a row or a column or in its halo.
std::uint32_t with_halo(const std::uint32_t* by_code, std::uint32_t line, std::uint32_t mask) {
  const std::uint32_t* own = by_code + std::size_t{line} * 4;
  const std::uint32_t* before = by_code + std::size_t{(line - 1) & mask} * 4;
  const std::uint32_t* after = by_code + std::size_t{(line + 1) & mask} * 4;
  return own[0] + own[1] + own[2] + own[3] + before[2] + before[3] + after[1] + after[3];
}

std::uint32_t lines_for(float tiles, std::uint32_t most) {
  constexpr float fewest = 4;  // so that a line's two neighbours are neither itself nor each other
  return std::bit_ceil(static_cast<std::uint32_t>(clamp(tiles + 2, fewest, static_cast<float>(most))));
}

}  // namespace

Tiling::Given Tiling::begin(std::size_t indices, std::size_t data_size) {
  indices_ = indices;
  data_size_ = data_size;
  const std::size_t padded = (indices / tile_lanes + 1) * tile_lanes;
  x_.reserve(padded);
  y_.reserve(padded);
  radius_.reserve(padded);
  data_.reserve(padded * data_size);
  keys_.reserve(padded);
  places_.reserve(padded);
  std::fill_n(radius_.data(), padded, -1.F);

  block_size_ = std::max(fewest_in_block, std::bit_ceil(indices / most_tiling_blocks + 1));
  extents_.reserve(most_tiling_blocks);
  extents_.resize((indices + block_size_ - 1) / block_size_);
  in_band_.reserve(extents_.size() * most_bands);
  band_starts_.reserve(most_bands + 1);
  return {x_.data(), y_.data(), radius_.data(), data_.data()};
}

Discs Tiling::block(std::size_t number) const {
  const std::size_t first = number * block_size_;
  return {&x_[first], &y_[first], &radius_[first], std::min(block_size_, indices_ - first)};
}

std::size_t Tiling::deal(Workers workers) {
  kernels_ = &spatial_kernels(workers.simd);
  workers.executor.run(extents_.size(),
                       [&](std::size_t number) { extents_[number] = kernels_->survey(block(number)); });
  Extent whole;
  for (const Extent& part : extents_) whole.add(part);
  discs_ = whole.points;
  if (discs_ == 0) return 0;

  lay_out(whole);
  workers.executor.run(extents_.size(), [&](std::size_t number) { count_block(number); });
  band_starts_.resize(layout_.rows + 1);
  std::uint32_t total = 0;
  for (std::uint32_t band = 0; band < layout_.rows; ++band) {
    band_starts_[band] = total;
    for (std::size_t number = 0; number < extents_.size(); ++number)
      total += std::exchange(in_band_[number * most_bands + band], total);
  }
  band_starts_.back() = total;
  banded_.reserve(total * (sizeof(TiledPoint) + data_size_) + 2 * cache_line);

  workers.executor.run(extents_.size(), [&](std::size_t number) {
    with_size(data_size_, [&](auto size) { scatter_block(number, size); });
  });
  return total;
}

void Tiling::lay_out(const Extent& extent) {
  constexpr float discs_a_tile = 12;  // a few short of a group, so that most tiles need only one
  const Vec2 size = max(extent.box.size(), {});
  const float tiles = static_cast<float>(extent.points) / discs_a_tile;
  float side = max(std::sqrt(size.x * size.y / tiles), max(size.x, size.y) / tiles);

  // The discs may be bunched in a small part of the box. Until that is known, tiles stay fairly small.
  constexpr float most_radii_a_tile = 32;
  if (crowding_ > 0) side = min(side, layout_.side * std::sqrt(discs_a_tile / crowding_));
  if (crowding_ == 0 && extent.reach > 0) side = min(side, most_radii_a_tile * extent.reach);
  side = max(side, rounded_up(rounded_up(2 * extent.reach)));

  layout_ = {side, extent.reach, lines_for(size.x / side, TileKey::most_columns),
             lines_for(size.y / side, most_bands)};
  while (std::size_t{layout_.columns} * layout_.rows > extent.points / 2 + 16)
    (layout_.columns > layout_.rows ? layout_.columns : layout_.rows) /= 2;
}

void Tiling::count_block(std::size_t number) {
  const Discs discs = block(number);
  std::uint32_t* keys = &keys_[number * block_size_];
  kernels_->key_discs(discs, layout_, keys);

  std::array<std::uint32_t, std::size_t{4} * most_bands> by_code;
  std::fill_n(by_code.begin(), 4 * layout_.rows, 0);
  for (std::size_t disc = 0; disc < discs.count; ++disc)
    by_code[TileKey::row_code(keys[disc])] += TileKey::own(keys[disc]);
  for (std::uint32_t band = 0; band < layout_.rows; ++band)
    in_band_[number * most_bands + band] = with_halo(by_code.data(), band, layout_.rows - 1);
}

template <class Size>
void Tiling::scatter_block(std::size_t number, Size data_size) {
  struct Copy {
    std::uint32_t index;
    std::uint32_t band;
  };
  constexpr std::uint32_t batch = 256;
  const Given given{x_.data(), y_.data(), radius_.data(), data_.data()};
  const std::uint32_t* keys = keys_.data();
  const std::uint32_t mask = layout_.rows - 1;
  std::byte* banded = banded_.data();
  std::uint32_t* places = places_.data();
  std::uint32_t* next = &in_band_[number * most_bands];

  const auto end = static_cast<std::uint32_t>(number * block_size_ + block(number).count);
  for (auto first = static_cast<std::uint32_t>(number * block_size_); first < end; first += batch) {
    // A disc's own copy comes last, so that it is the one whose place stays.
    std::array<Copy, 3 * batch + 1> copies;
    std::size_t count = 0;
    for (std::uint32_t index = first; index < std::min(first + batch, end); ++index) {
      const std::uint32_t code = TileKey::row_code(keys[index]);
      copies[count] = {index, (code / 4 - 1) & mask};
      count += code & 1U;
      copies[count] = {index, (code / 4 + 1) & mask};
      count += code >> 1U & 1U;
      copies[count] = {index, code / 4};
      count += TileKey::own(keys[index]);
    }
    for (const auto [index, band] : std::span(copies).first(count)) {
      const std::uint32_t place = places[index] = next[band]++;
      std::byte* record = banded + place * (sizeof(TiledPoint) + data_size);
      MUSTER_PREFETCH(record + 2 * cache_line, 1);  // the processor cannot follow so many streams itself
      const TiledPoint point{{given.x[index], given.y[index]}, given.radius[index], keys[index]};
      std::memcpy(record, &point, sizeof point);
      std::memcpy(record + sizeof point, given.data + index * data_size, data_size);
    }
  }
}

void Tiling::for_each_tile(Workers workers, FunctionRef<void(const Tile&)> visit) {
  if (discs_ == 0) return;
  const std::uint32_t bands = layout_.rows;
  std::size_t fullest = 0;
  for (std::uint32_t band = 0; band < bands; ++band)
    fullest = std::max<std::size_t>(fullest, band_starts_[band + 1] - band_starts_[band]);
  benches_.resize(std::max<std::size_t>(benches_.size(), workers.executor.threads()));
  for (Bench& bench : benches_) {
    constexpr std::size_t least = 1024;  // spares a small crowd from growing them again and again
    bench.counts.reserve(std::max(4 * std::size_t{layout_.columns}, least));
    bench.next.reserve(std::max<std::size_t>(layout_.columns, least));
    bench.near.reserve(std::max(3 * fullest + 1, least));
    bench.own.reserve(std::max(fullest + 1, least));
    bench.neighbours = 0;
  }

  std::atomic<std::uint32_t> next = 0;
  workers.executor.run(std::min<std::size_t>(workers.executor.threads(), bands), [&](std::size_t bench) {
    for (std::uint32_t band = next++; band < bands; band = next++) split_band(band, benches_[bench], visit);
  });
  std::size_t neighbours = 0;
  for (const Bench& bench : benches_) neighbours += bench.neighbours;
  crowding_ = max(static_cast<float>(neighbours) / static_cast<float>(discs_), 1);
}

void Tiling::split_band(std::uint32_t band, Bench& bench, FunctionRef<void(const Tile&)> visit) const {
  const std::uint32_t first = band_starts_[band];
  const std::uint32_t end = band_starts_[band + 1];
  if (first == end) return;
  const std::uint32_t mask = layout_.columns - 1;
  const std::size_t record_size = sizeof(TiledPoint) + data_size_;
  const std::byte* records = banded_.data();
  const auto key_at = [&](std::uint32_t place) {
    return reinterpret_cast<const TiledPoint*>(records + place * record_size)->key;
  };

  std::uint32_t* by_code = bench.counts.data();
  std::fill_n(by_code, 4 * layout_.columns, 0);
  for (std::uint32_t place = first; place < end; ++place) ++by_code[TileKey::column_code(key_at(place))];
  std::uint32_t* next = bench.next.data();
  std::uint32_t total = 0;
  for (std::uint32_t column = 0; column <= mask; ++column)
    next[column] = std::exchange(total, total + with_halo(by_code, column, mask));

  // What is not in a halo is written past the end of the lists.
  std::uint32_t* near = bench.near.data();
  for (std::uint32_t place = first; place < end; ++place) {
    const std::uint32_t code = TileKey::column_code(key_at(place));
    const auto add = [&](std::uint32_t column, std::uint32_t wanted) {
      const std::uint32_t at = next[column];
      near[total ^ ((total ^ at) & -wanted)] = place;
      next[column] = at + wanted;
    };
    near[next[code / 4]++] = place;
    add((code / 4 - 1) & mask, code & 1U);
    add((code / 4 + 1) & mask, code >> 1U & 1U);
  }

  std::uint32_t* own = bench.own.data();
  for (std::uint32_t column = 0, start = 0; column <= mask; start = next[column++]) {
    const std::span<const std::uint32_t> list(near + start, near + next[column]);
    std::size_t count = 0;
    for (const std::uint32_t place : list) {
      own[count] = place;
      count += TileKey::is_in(key_at(place), column, band) ? 1 : 0;
    }
    if (count == 0) continue;
    bench.neighbours += count * (count - 1);
    visit({records, record_size, {own, count}, list, kernels_});
  }
}

}  // namespace muster::detail
