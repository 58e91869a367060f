// Rows are ordered along a Z-shaped curve over the plane. A sweep goes through an archetype a slice at a
// time, and gives each slice that is scattered the rows that come first of all that are left. It keeps
// nothing between ticks. The order is state, so no number here may change without a revision of every game
// that uses it.
#include "muster/spatial/spatial_order.hpp"

#include <atomic>

#include "muster/spatial/detail/grid.hpp"

namespace muster::detail {

struct RowSorter {
  std::vector<Vec2> samples;
  std::vector<std::uint32_t> sample_keys;
  Scratch<std::uint64_t> ranks;
  std::vector<Archetype::Move> moves;
  Scratch<std::byte> spare;
};
MUSTER_DERIVED(RowSorter);

namespace {

constexpr std::uint32_t fewest_rows = 8192;
constexpr std::uint32_t slices = 256;
constexpr std::uint32_t samples_a_slice = 4;

/// The curve is centred on the origin and scaled by a power of two, so a crowd that spreads keeps its order.
class Curve {
 public:
  explicit Curve(std::span<const Vec2> samples) {
    float farthest = 0;
    for (const Vec2 at : samples) farthest = max(std::abs(at.x), max(std::abs(at.y), farthest));
    scale_ = middle / power_of_two_over(farthest);
  }

  MUSTER_INLINE std::uint32_t key_of(Vec2 at) const { return spread(at.x) | spread(at.y) << 1U; }

 private:
  static constexpr float middle = 16384;

  MUSTER_INLINE std::uint32_t spread(float coordinate) const {
    auto bits = static_cast<std::uint32_t>(
        static_cast<std::int32_t>(clamp(coordinate * scale_ + middle, 0, 2 * middle - 1)));
    bits = (bits | bits << 8U) & 0x00FF00FFU;
    bits = (bits | bits << 4U) & 0x0F0F0F0FU;
    bits = (bits | bits << 2U) & 0x33333333U;
    return (bits | bits << 1U) & 0x55555555U;
  }

  float scale_;
};

/// No two rows have the same, so sorting them has only one result.
std::uint64_t rank_of(std::uint64_t key, std::size_t row) { return key << 32U | row; }
std::uint32_t row_of(std::uint64_t rank) { return static_cast<std::uint32_t>(rank); }

bool is_worth_sorting(const Archetype& archetype, PlaceField place) {
  return archetype.size() >= fewest_rows && archetype.matches(place.terms);
}

void take_samples(const Archetype& archetype, PlaceField place, std::uint32_t first, std::uint64_t count,
                  std::vector<Vec2>& samples) {
  samples.reserve(std::size_t{slices} * samples_a_slice);
  samples.resize(static_cast<std::size_t>(count));
  for (std::size_t sample = 0; sample < count; ++sample) {
    const auto row =
        static_cast<std::uint32_t>(first + (archetype.size() - first) * std::uint64_t{sample} / count);
    archetype.for_each_part(
        row, 1, [&](const Rows& one) { place.read(one, &samples[sample].x, &samples[sample].y); });
  }
}

/// Appends the ranks of those rows whose keys are below `limit`, in their order. `first` is the archetype's
/// number for the first of them. Returns how many.
std::size_t list_ranks(const Rows& rows, std::size_t first, PlaceField place, Simd simd, Curve curve,
                       std::uint32_t limit, std::uint64_t* ranks) {
  alignas(cache_line) std::array<float, chunk_rows> x;
  alignas(cache_line) std::array<float, chunk_rows> y;
  alignas(cache_line) std::array<std::uint32_t, chunk_rows> keys;
  place.read(rows, x.data(), y.data());
  const std::size_t count = rows.end - rows.begin;
  std::uint32_t lowest = UINT32_MAX;
  with_simd(simd, [&](auto /*vectors*/) MUSTER_INLINE {
    std::uint32_t low = UINT32_MAX;
    const Curve own = curve;
    for (std::size_t row = 0; row < count; ++row)
      low = std::min(low, keys[row] = own.key_of({x[row], y[row]}));
    lowest = low;
  });
  std::size_t listed = 0;
  for (std::size_t row = 0; lowest < limit && row < count; ++row) {
    ranks[listed] = rank_of(keys[row], first + row);
    listed += keys[row] < limit ? 1 : 0;
  }
  return listed;
}

/// Whether many rows are far from the one before, for the size of the area that they cover together.
bool is_scattered(const Archetype& archetype, PlaceField place, std::uint32_t first, std::size_t size) {
  constexpr std::size_t most_looked_at = 256;
  const std::size_t count = std::min(size, most_looked_at);
  std::array<float, most_looked_at> x;
  std::array<float, most_looked_at> y;
  archetype.for_each_part(first, count,
                          [&](const Rows& rows) { place.read(rows, &x[rows.ordinal], &y[rows.ordinal]); });
  Box box = no_box;
  for (std::size_t row = 0; row < count; ++row) box = enclosing({{x[row], y[row]}, {x[row], y[row]}}, box);
  const float far = max(box.size().x, box.size().y) / 4;
  std::size_t jumps = 0;
  for (std::size_t row = 1; row < count; ++row)
    jumps += max(std::abs(x[row] - x[row - 1]), std::abs(y[row] - y[row - 1])) > far ? 1 : 0;
  return jumps > count / 6;
}

void move_rows(Storage& storage, Archetype& archetype, Executor& executor,
               std::span<const Archetype::Move> moves, Scratch<std::byte>& spare) {
  const std::span<const Column> columns = archetype.columns();
  spare.reserve(moves.size() * archetype.row_bytes());
  executor.run(columns.size(), [&](std::size_t column) {
    archetype.permute(columns[column], moves, &spare[moves.size() * columns[column].offset]);
  });
  archetype.note_permutation();
  constexpr std::size_t moves_a_task = 1024;
  executor.run((moves.size() + moves_a_task - 1) / moves_a_task, [&](std::size_t task) {
    const std::span<const Archetype::Move> rest = moves.subspan(task * moves_a_task);
    for (const Archetype::Move move : rest.first(std::min(moves_a_task, rest.size())))
      storage.entities().place(archetype.entity(move.to), {archetype.number(), move.to});
  });
}

void sort_slice(Storage& storage, Archetype& archetype, Workers workers, PlaceField place,
                std::uint64_t slice, RowSorter& sorter) {
  const auto first = static_cast<std::uint32_t>(archetype.size() * slice / slices);
  const auto end = static_cast<std::uint32_t>(archetype.size() * (slice + 1) / slices);
  const std::size_t size = end - first;
  if (!is_scattered(archetype, place, first, size)) return;

  // By the samples, about three slices' worth of rows are below the limit. Only those can be wanted.
  take_samples(archetype, place, first, (slices - slice) * samples_a_slice, sorter.samples);
  const Curve curve(sorter.samples);
  std::vector<std::uint32_t>& keys = sorter.sample_keys;
  keys.reserve(sorter.samples.capacity());
  keys.clear();
  for (const Vec2 at : sorter.samples) keys.push_back(curve.key_of(at));
  const auto nth =
      keys.begin() + std::min<std::ptrdiff_t>(std::ptrdiff_t{3} * samples_a_slice, std::ssize(keys) - 1);
  std::ranges::nth_element(keys, nth);

  sorter.ranks.reserve(archetype.size());
  std::uint64_t* ranks = sorter.ranks.data();
  archetype.for_each_part(first, size, [&](const Rows& rows) {
    list_ranks(rows, first + rows.ordinal, place, workers.simd, curve, UINT32_MAX, ranks + rows.ordinal);
  });
  std::atomic<std::size_t> listed = size;
  const std::uint32_t first_chunk = end / chunk_rows;
  workers.executor.run(archetype.chunk_count() - first_chunk, [&](std::size_t task) {
    Rows rows = archetype.rows_of(first_chunk + static_cast<std::uint32_t>(task));
    rows.begin = task == 0 ? end % chunk_rows : 0;
    std::array<std::uint64_t, chunk_rows> own;
    const std::size_t count = list_ranks(rows, (first_chunk + task) * chunk_rows + rows.begin, place,
                                         workers.simd, curve, *nth, own.data());
    if (count > 0)
      std::copy_n(own.begin(), count, ranks + listed.fetch_add(count, std::memory_order_relaxed));
  });

  std::nth_element(ranks, ranks + size, ranks + listed);
  std::sort(ranks, ranks + size);

  // The slice's rows that are left out go, in order, to where the new ones were.
  std::uint64_t* left_out =
      std::partition(ranks + size, ranks + listed, [end](std::uint64_t rank) { return row_of(rank) >= end; });
  std::sort(left_out, ranks + listed);
  sorter.moves.reserve(2 * size);
  sorter.moves.clear();
  for (std::uint32_t row = first; row < end; ++row) {
    const std::uint32_t from = row_of(ranks[row - first]);
    if (from != row) sorter.moves.push_back({from, row});
    if (from >= end) sorter.moves.push_back({row_of(*left_out++), from});
  }
  sorter.spare.reserve(2 * size * archetype.row_bytes());
  move_rows(storage, archetype, workers.executor, sorter.moves, sorter.spare);
}

}  // namespace

void sort_some_rows(World& world, Workers workers, PlaceField place, std::uint64_t run) {
  world.storage().require_unlocked("sort rows");
  auto& sorter = world.ensure_singleton<RowSorter>();
  for (Archetype* archetype : world.storage().archetypes()) {
    if (is_worth_sorting(*archetype, place))
      sort_slice(world.storage(), *archetype, workers, place, run % slices, sorter);
  }
}

void sort_all_rows(Storage& storage, PlaceField place) {
  storage.require_unlocked("sort rows");
  const StandardFloatMode float_mode;
  InlineExecutor here;
  for (Archetype* archetype : storage.archetypes()) {
    if (!is_worth_sorting(*archetype, place)) continue;
    RowSorter sorter;
    take_samples(*archetype, place, 0, std::size_t{slices} * samples_a_slice, sorter.samples);
    const Curve curve(sorter.samples);
    sorter.ranks.reserve(archetype->size());
    archetype->for_each_part(0, archetype->size(), [&](const Rows& rows) {
      list_ranks(rows, rows.ordinal, place, Simd::scalar, curve, UINT32_MAX, &sorter.ranks[rows.ordinal]);
    });
    std::sort(sorter.ranks.data(), sorter.ranks.data() + archetype->size());
    for (std::uint32_t row = 0; row < archetype->size(); ++row)
      sorter.moves.push_back({row_of(sorter.ranks[row]), row});
    move_rows(storage, *archetype, here, sorter.moves, sorter.spare);
  }
}

}  // namespace muster::detail
