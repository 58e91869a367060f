// Agents' bodies, sorted into rows of cells, so that those that may touch lie in a few short runs.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "muster/core/detail/bytes.hpp"
#include "muster/core/executor.hpp"
#include "muster/core/math.hpp"

namespace muster::detail {

/// What bodies know of each other, in two halves of four floats.
struct BodyShape {
  Vec2 at;
  float radius;
  float enemy_gap;
};

struct BodyMotion {
  static constexpr std::uint32_t team_bits = 0xff;
  static constexpr std::uint32_t flies = 0x100;
  static constexpr std::uint32_t has_arrived = 0x200;
  static constexpr std::uint32_t goal_bits = ~0x3ffU;

  Vec2 way;  // of length 1, or zero if it stands
  float mass;
  std::uint32_t tag;
};

/// Of some bodies.
struct BodyExtent {
  Box box{{infinity, infinity}, {-infinity, -infinity}};
  float largest = 0;
  float sampled_radii = 0;
  std::uint32_t samples = 0;
  std::size_t count = 0;

  void add(const BodyExtent& other) {
    *this = {enclosing(box, other.box), max(largest, other.largest), sampled_radii + other.sampled_radii,
             samples + other.samples, count + other.count};
  }
};

/// The usual bodies have rows as high as they are wide. The few large ones have higher rows of their own,
/// which come after those. Where there would be too many cells, both axes wrap around.
struct BodyLayout {
  struct Level {
    std::uint32_t first_row = 0;
    std::uint32_t rows = 0;
    std::uint32_t row_shift = 0;
    float radius = 0;
  };

  BodyLayout() = default;
  explicit BodyLayout(const BodyExtent& extent);

  std::uint32_t column_of(float x) const {
    return std::min(line_of((x - origin.x) * per_cell.x) & column_mask, columns - 1);
  }
  std::uint32_t rows() const { return levels[1].first_row + levels[1].rows; }

  static std::uint32_t line_of(float place) {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(clamp(place, 0, 1e9F)));
  }

  Vec2 origin;
  Vec2 per_cell;
  std::uint32_t columns = 1;
  std::uint32_t column_mask = INT32_MAX;
  std::uint32_t row_mask = INT32_MAX;
  std::array<Level, 2> levels;
};

/// The bodies are given in blocks, and keep the order of their numbers within a cell.
class BodyGrid {
 public:
  static constexpr std::uint32_t no_key = UINT32_MAX;

  void begin(const BodyExtent& extent, std::size_t count, std::size_t blocks);

  /// For the caller to fill, by number. A key has the row in its high half, and the column in its low one.
  /// A body without one takes no part.
  BodyShape* shapes() const { return shapes_.data(); }
  BodyMotion* motions() const { return motions_.data(); }
  std::uint32_t* keys() const { return keys_.data(); }

  /// From any thread, once a block is filled.
  void count_block(std::size_t block, std::size_t first, std::size_t end);
  void sort(Executor& executor);

  const BodyLayout& layout() const { return layout_; }

  /// The number of a body that touches none.
  std::uint32_t nobody() const { return nobody_; }

  /// The bodies' numbers, cell by cell. It may be read this far past its end.
  static constexpr std::uint32_t overread = 16;
  const std::uint32_t* order() const { return order_.data(); }

  /// For each column of a row, and one more: where it starts in `order`.
  const std::uint32_t* starts(std::uint32_t row) const {
    return &starts_[static_cast<std::size_t>(row) * (layout_.columns + 1)];
  }

  /// Rows are worked on in so many bands.
  std::size_t bands() const { return bands_; }
  std::pair<std::uint32_t, std::uint32_t> rows_of(std::size_t band) const {
    const auto first = static_cast<std::uint32_t>(band << band_shift_);
    return {first, std::min(first + (1U << band_shift_), layout_.rows())};
  }

  /// The rows, of both levels, in which the bodies of one row may have contacts.
  class Surroundings {
   public:
    Surroundings(const BodyGrid& grid, std::uint32_t row);

    /// Calls `visit(begin, end)` for runs of `order` that have all who may touch a body in those columns.
    template <class Visit>
    MUSTER_INLINE void each_run(std::uint32_t first_column, std::uint32_t last_column,
                                const Visit& visit) const {
      for (const Rows& rows : std::span(levels_).first(level_count_)) {
        const std::uint32_t width = std::min(last_column - first_column + 1 + 2 * rows.reach, columns_);
        const std::uint32_t low =
            width == columns_ ? 0 : first_column + (first_column < rows.reach ? columns_ : 0) - rows.reach;
        const std::uint32_t high = low + width;
        const std::uint32_t* starts = rows.first;
        for (std::uint32_t step = 0; step < rows.count; ++step) {
          visit(starts[low], starts[std::min(high, columns_)]);
          if (high > columns_) [[unlikely]]
            visit(starts[0], starts[high - columns_]);
          starts = starts == rows.bottom ? rows.top : starts + columns_ + 1;
        }
      }
    }

   private:
    struct Rows {
      const std::uint32_t* first;
      const std::uint32_t* top;  // of the level, which follows its bottom
      const std::uint32_t* bottom;
      std::uint32_t count;
      std::uint32_t reach;  // in columns
    };

    std::uint32_t columns_;
    std::size_t level_count_ = 0;
    std::array<Rows, 2> levels_{};
  };

 private:
  struct Keyed {
    std::uint32_t key;
    std::uint32_t number;
  };

  static constexpr std::size_t most_bands = 128;

  struct alignas(cache_line) Block {
    std::size_t first = 0;
    std::size_t end = 0;
    std::array<std::uint32_t, most_bands> in_band;  // first how many, then where the next goes
  };

  void sort_band(std::size_t band);

  BodyLayout layout_;
  std::uint32_t band_shift_ = 0;
  std::size_t bands_ = 0;
  std::vector<Block> blocks_;
  std::array<std::uint32_t, most_bands + 1> band_starts_{};
  std::uint32_t nobody_ = 0;
  Scratch<BodyShape> shapes_;
  Scratch<BodyMotion> motions_;
  Scratch<std::uint32_t> keys_;
  Scratch<Keyed> banded_;
  Scratch<std::uint32_t> order_;
  Scratch<std::uint32_t> starts_;
};

}  // namespace muster::detail
