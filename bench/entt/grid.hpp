// A uniform grid over the points' bounding box, filled by a counting sort that copies positions in cell
// order.
#pragma once

#include <algorithm>
#include <numeric>

#include <entt/entity/entity.hpp>

#include "bench/contestant.hpp"

namespace bench {

class Grid {
 public:
  /// Cells 2 wide were the fastest of the sizes from 1 to 3, except in crowds that touch.
  explicit Grid(float cell = 2) : per_cell_(1 / cell) {}

  struct Point {
    Vec2 at;
    entt::entity entity;
  };

  void clear() { points_.clear(); }

  // Field by field, since copying a Point that has only just been put together would stall.
  void add(Vec2 at, entt::entity entity) {
    Point& point = points_.emplace_back();
    point.at = at;
    point.entity = entity;
  }

  void sort() {
    Box box{{1e9F, 1e9F}, {-1e9F, -1e9F}};
    for (const Point& point : points_) box = enclosing(box, {point.at, point.at});
    box_ = box;
    if (points_.empty()) return;
    columns_ = column(box_.high.x) + 1;
    starts_.assign(columns_ * (row(box_.high.y) + 1) + 2, 0);
    cells_.resize(points_.size());
    sorted_.resize(points_.size());
    std::ranges::transform(points_, cells_.begin(), [&](const Point& point) {
      return row(point.at.y) * columns_ + column(point.at.x);
    });
    for (const int cell : cells_) ++starts_[cell + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t point = 0; point < points_.size(); ++point)
      sorted_[starts_[cells_[point] + 1]++] = points_[point];
  }

  /// Visits every point within the radius, and some beyond it.
  template <class Visit>
  void near(Vec2 centre, float radius, Visit visit) const {
    const Box area = overlap(Box{centre, centre}.grown(radius + 0.001F), box_);
    if (area.empty()) return;
    const int left = column(area.low.x);
    const int right = column(area.high.x);
    for (int y = row(area.low.y), bottom = row(area.high.y); y <= bottom; ++y) {
      const int end = starts_[y * columns_ + right + 1];
      for (int slot = starts_[y * columns_ + left]; slot < end; ++slot) visit(sorted_[slot]);
    }
  }

 private:
  int column(float x) const { return static_cast<int>((x - box_.low.x) * per_cell_); }
  int row(float y) const { return static_cast<int>((y - box_.low.y) * per_cell_); }

  float per_cell_;
  Box box_;
  int columns_ = 0;
  std::vector<Point> points_;
  std::vector<Point> sorted_;
  std::vector<int> cells_;
  std::vector<int> starts_;
};

}  // namespace bench
