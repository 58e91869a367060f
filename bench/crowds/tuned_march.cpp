#include <numeric>

#include <experimental/simd>

#include "bench/crowds/peer_rules.hpp"

namespace bench {
namespace {

using namespace peer;
namespace stdx = std::experimental;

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
  static constexpr int lanes = 8;
  static constexpr int block = 4096;
  static constexpr int band_rows = 32;
  using Floats = stdx::simd<float, stdx::simd_abi::deduce_t<float, lanes>>;
  using Ints = stdx::rebind_simd_t<int, Floats>;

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
      if (const auto own = static_cast<unsigned>(cell[slot] - first_cell); own < cells) ++starts[own];
      total += cell[slot] < first_cell ? 1 : 0;
    }
    for (unsigned one = 0; one < cells; ++one) starts[one] = total += starts[one];
    for (int slot = end - 1; slot >= first; --slot) {
      const auto own = static_cast<unsigned>(cell[slot] - first_cell);
      if (own >= cells) continue;
      const int to = --starts[own];
      next_.x[to] = now_.x[slot];
      next_.y[to] = now_.y[slot];
      next_.cell[to] = cell[slot];
      next_.number[to] = now_.number[slot];
    }
    for (int row = top; row < bottom; ++row)
      next_rows_[row] = starts[static_cast<std::ptrdiff_t>(row - top) * width_];
  }

  [[gnu::flatten]] void separate_row(int row) {
    const float* const xs = next_.x.data();
    const float* const ys = next_.y.data();
    const int* const cell = next_.cell.data();
    const int end = rows_[row + 1];
    for (int slot = rows_[row]; slot < end; slot += lanes) {
      Floats x(xs + slot, stdx::element_aligned);
      Floats y(ys + slot, stdx::element_aligned);
      const Floats heading_x([&](auto lane) { return headings[ground_[cell[slot + lane]] & 15U].x; });
      const Floats heading_y([&](auto lane) { return headings[ground_[cell[slot + lane]] & 15U].y; });
      Floats push_x = 0;
      Floats push_y = 0;
      Floats against = 0;
      const int last_cell = cell[std::min(slot + lanes, end) - 1];
      for (const int shift : {-width_, 0, width_}) {
        for (int other = starts_[cell[slot] + shift - 1], past = starts_[last_cell + shift + 2]; other < past;
             ++other) {
          const Floats away_x = x - xs[other];
          const Floats away_y = y - ys[other];
          const Floats share =
              max(diameter / sqrt(away_x * away_x + away_y * away_y + 1e-12F) - 1, Floats(0));
          push_x += away_x * share;
          push_y += away_y * share;
          against = min(against, (away_x * heading_x + away_y * heading_y) * share);
        }
      }
      x += clamp(push_x * stiffness, Floats(-longest_push), Floats(longest_push));
      y += clamp(push_y * stiffness, Floats(-longest_push), Floats(longest_push));
      const Ints column = stdx::static_simd_cast<Ints>(x);
      const Ints line = stdx::static_simd_cast<Ints>(y);
      const Ints index = line * width_ + column;
      const Ints walls([&](auto lane) { return int{ground_[index[lane]]}; });
      keep_off_walls(
          x, y, x - stdx::static_simd_cast<Floats>(column), y - stdx::static_simd_cast<Floats>(line),
          [&](int bit) { return stdx::static_simd_cast<Floats>(walls & (256 << bit)) != 0; },
          [](const auto& holds, const Floats& yes, Floats no) {
            where(holds, no) = yes;
            return no;
          });
      const auto store = [&](const Floats& value, std::vector<float>& column_of_all) {
        if (end - slot >= lanes) return value.copy_to(&column_of_all[slot], stdx::element_aligned);
        for (int lane = 0; lane < end - slot; ++lane) column_of_all[slot + lane] = value[lane];
      };
      store(x, now_.x);
      store(y, now_.y);
      store(max(1 + against * (1 / stopping_overlap), Floats(0)), pace_);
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
