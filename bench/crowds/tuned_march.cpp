#include <cstring>
#include <numeric>

#if defined(__AVX__)
#include <immintrin.h>
#endif

#include "bench/crowds/peer_rules.hpp"

namespace bench {
namespace {

using namespace peer;

constexpr int lanes = 8;
using Floats [[gnu::vector_size(lanes * sizeof(float))]] = float;
using Ints [[gnu::vector_size(lanes * sizeof(int))]] = int;

template <class Vector, class OfLane>
[[gnu::always_inline]] inline Vector by_lane(const OfLane& of_lane) {
  return [&]<int... Lane>(std::integer_sequence<int, Lane...>) { return Vector{of_lane(Lane)...}; }
  (std::make_integer_sequence<int, lanes>{});
}

[[gnu::always_inline]] inline Floats root_of(Floats squares) {
  return by_lane<Floats>([&](int lane) { return std::sqrt(squares[lane]); });
}

#if defined(__AVX__)
// The compiler would compare and blend.
[[gnu::always_inline]] inline Floats lesser(Floats a, Floats b) { return _mm256_min_ps(a, b); }
[[gnu::always_inline]] inline Floats greater(Floats a, Floats b) { return _mm256_max_ps(a, b); }
#endif

class TunedMarch final : public Marchers {
 public:
  TunedMarch(const March& march, muster::Executor& executor)
      : executor_(&executor),
        width_(march.width),
        height_(march.height),
        count_(static_cast<int>(march.places.size())),
        ground_(ground_of(march)),
        pace_(count_ + lanes, 1),
        starts_(ground_.size() + 2, count_),
        rows_(height_ + 1),
        next_rows_(height_ + 1, count_) {
    std::vector<int> order(count_);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int number) { return march.places[number].y; });
    for (const int number : order) {
      now_.x.push_back(march.places[number].x);
      now_.y.push_back(march.places[number].y);
      now_.number.push_back(number);
      ++rows_[static_cast<int>(march.places[number].y) + 1];
    }
    std::partial_sum(rows_.begin(), rows_.end(), rows_.begin());
    now_.x.resize(count_ + lanes, 1.5F);
    now_.y.resize(count_ + lanes, 1.5F);
    now_.cell.resize(count_ + lanes, width_ + 1);
    next_ = now_;
  }

  void tick() override {
    const auto bands = static_cast<std::size_t>((height_ + band_rows - 1) / band_rows);
    executor_->run((count_ + block - 1) / block,
                   [this](std::size_t number) { walk(static_cast<int>(number) * block); });
    executor_->run(bands, [this](std::size_t band) { sort_band(static_cast<int>(band) * band_rows); });
    rows_.swap(next_rows_);
    next_rows_.back() = count_;
    executor_->run(bands, [this](std::size_t band) {
      const int first = static_cast<int>(band) * band_rows;
      for (int row = std::max(first, 1); row < std::min(first + band_rows, height_ - 1); ++row)
        separate_row(row);
    });
    now_.number.swap(next_.number);
  }

  std::vector<Vec2> places() const override {
    std::vector<Vec2> all(count_);
    for (int slot = 0; slot < count_; ++slot) all[now_.number[slot]] = {now_.x[slot], now_.y[slot]};
    return all;
  }

 private:
  static constexpr int block = 4096;
  static constexpr int band_rows = 32;

  struct Columns {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<int> cell;
    std::vector<int> number;
  };

  [[gnu::flatten]] void walk(int first) {
    const std::uint16_t* __restrict ground = ground_.data();
    const float* __restrict pace = pace_.data();
    float* __restrict x = now_.x.data();
    float* __restrict y = now_.y.data();
    int* __restrict cell = now_.cell.data();
    const int width = width_;
    const int end = std::min(first + block, count_);
    for (int slot = first; slot < end; ++slot)
      cell[slot] = static_cast<int>(y[slot]) * width + static_cast<int>(x[slot]);
    std::array<Vec2, block> ways;
    for (int slot = first; slot < end; ++slot) ways[slot - first] = headings[ground[cell[slot]] & 15U];
    for (int slot = first; slot < end; ++slot) {
      x[slot] += ways[slot - first].x * (pace[slot] * stride);
      y[slot] += ways[slot - first].y * (pace[slot] * stride);
      cell[slot] = static_cast<int>(y[slot]) * width + static_cast<int>(x[slot]);
    }
  }

  /// Nobody has moved further than a row, so a band's bodies are all near where they were.
  [[gnu::flatten]] void sort_band(int top) {
    const int bottom = std::min(top + band_rows, height_);
    const int first = rows_[std::max(top - 2, 0)];
    const int end = rows_[std::min(bottom + 2, height_)];
    const int first_cell = top * width_;
    const auto cells = static_cast<unsigned>((bottom - top) * width_);
    int* __restrict starts = &starts_[first_cell];
    const int* __restrict cell = now_.cell.data();
    std::fill_n(starts, cells, 0);
    int total = first;
    for (int slot = first; slot < end; ++slot) {
      if (const auto own = static_cast<unsigned>(cell[slot] - first_cell); own < cells) {
        ++starts[own];
      } else {
        total += cell[slot] < first_cell ? 1 : 0;
      }
    }
#pragma omp simd reduction(inscan, + : total)
    for (unsigned one = 0; one < cells; ++one) {
      total += starts[one];
#pragma omp scan inclusive(total)
      starts[one] = total;
    }
    const float* __restrict x = now_.x.data();
    const float* __restrict y = now_.y.data();
    const int* __restrict number = now_.number.data();
    float* __restrict to_x = next_.x.data();
    float* __restrict to_y = next_.y.data();
    int* __restrict to_cell = next_.cell.data();
    int* __restrict to_number = next_.number.data();
    for (int slot = end - 1; slot >= first; --slot) {
      const auto own = static_cast<unsigned>(cell[slot] - first_cell);
      if (own >= cells) continue;
      const int to = --starts[own];
      to_x[to] = x[slot];
      to_y[to] = y[slot];
      to_cell[to] = cell[slot];
      to_number[to] = number[slot];
    }
    for (int row = top; row < bottom; ++row)
      next_rows_[row] = starts[static_cast<std::ptrdiff_t>(row - top) * width_];
  }

  [[gnu::flatten]] void separate_row(int row) {
    const float* const xs = next_.x.data();
    const float* const ys = next_.y.data();
    const int* const cell = next_.cell.data();
    const std::uint16_t* const ground = ground_.data();
    const int end = rows_[row + 1];
    for (int slot = rows_[row]; slot < end; slot += lanes) {
      Floats x = by_lane<Floats>([&](int lane) { return xs[slot + lane]; });
      Floats y = by_lane<Floats>([&](int lane) { return ys[slot + lane]; });
      const Floats heading_x =
          by_lane<Floats>([&](int lane) { return headings[ground[cell[slot + lane]] & 15U].x; });
      const Floats heading_y =
          by_lane<Floats>([&](int lane) { return headings[ground[cell[slot + lane]] & 15U].y; });
      const Floats none{};
      Floats push_x{};
      Floats push_y{};
      Floats against{};
      const int last_cell = cell[std::min(slot + lanes, end) - 1];
      for (const int shift : {-width_, 0, width_}) {
        for (int other = starts_[cell[slot] + shift - 1], past = starts_[last_cell + shift + 2]; other < past;
             ++other) {
          const Floats away_x = x - xs[other];
          const Floats away_y = y - ys[other];
          const Floats share =
              greater(diameter / root_of(away_x * away_x + away_y * away_y + 1e-12F) - 1, none);
          push_x += away_x * share;
          push_y += away_y * share;
          against = lesser(against, away_x * share * heading_x + away_y * share * heading_y);
        }
      }
      x += lesser(greater(push_x * stiffness, none - longest_push), none + longest_push);
      y += lesser(greater(push_y * stiffness, none - longest_push), none + longest_push);
      const Ints column = __builtin_convertvector(x, Ints);
      const Ints line = __builtin_convertvector(y, Ints);
      const Ints index = line * width_ + column;
      const Ints walls = by_lane<Ints>([&](int lane) { return int{ground[index[lane]]}; });
      keep_off_walls(x, y, x - __builtin_convertvector(column, Floats),
                     y - __builtin_convertvector(line, Floats), walls >> 8, root_of);
      const auto store = [&](Floats value, std::vector<float>& all) {
        if (end - slot >= lanes) {
          std::memcpy(&all[slot], &value, sizeof value);
        } else {
          for (int lane = 0; lane < end - slot; ++lane) all[slot + lane] = value[lane];
        }
      };
      store(x, now_.x);
      store(y, now_.y);
      store(greater(1 + against * (1 / stopping_overlap), none), pace_);
    }
  }

  muster::Executor* executor_;
  int width_;
  int height_;
  int count_;
  std::vector<std::uint16_t> ground_;
  Columns now_;
  Columns next_;
  std::vector<float> pace_;
  std::vector<int> starts_;
  std::vector<int> rows_;
  std::vector<int> next_rows_;
};

}  // namespace

std::unique_ptr<Marchers> tuned_march(const March& march, muster::Executor& executor) {
  return std::make_unique<TunedMarch>(march, executor);
}

}  // namespace bench
