#include "battle/sim/spread.hpp"

namespace battle {
namespace {

/// A row of cells, as far as it is in the box and open.
struct OpenStrip {
  std::vector<Box> parts;
  double length = 0;

  double height() const { return static_cast<double>(parts.front().size().y); }

  void add(Box part) {
    const bool has_area = part.size().x > 0 && part.size().y > 0;
    if (!has_area) return;
    length += static_cast<double>(part.size().x);
    if (!parts.empty() && parts.back().high.x == part.low.x) {
      parts.back().high = part.high;
    } else {
      parts.push_back(part);
    }
  }
};

std::vector<OpenStrip> open_strips(Box box, const NavGrid* grid) {
  std::vector<OpenStrip> strips;
  if (grid == nullptr) {
    strips.push_back({{box}, static_cast<double>(box.size().x)});
  } else {
    const GridBox cells =
        enclosing(GridBox::of(grid->cell_at(box.low)), GridBox::of(grid->cell_at(box.high)));
    cells.each([&](GridCell cell) {
      if (cell.x == cells.low.x) strips.emplace_back();
      if (is_open(grid->at(cell))) strips.back().add(overlap(box, grid->box_of(GridBox::of(cell))));
    });
  }
  std::erase_if(strips, [](const OpenStrip& strip) { return strip.parts.empty(); });
  return strips;
}

struct PlaceRow {
  const OpenStrip* strip;
  float y;
};

/// About as far apart as the places in them will be.
std::vector<PlaceRow> rows_through(const std::vector<OpenStrip>& strips, std::size_t count) {
  double height = 0;
  double area = 0;
  for (const OpenStrip& strip : strips) {
    height += strip.height();
    area += strip.height() * strip.length;
  }
  const auto wanted = static_cast<double>(count);
  std::vector<PlaceRow> rows(
      static_cast<std::size_t>(std::clamp(height / std::sqrt(area / wanted) + 0.5, 1.0, wanted)));
  auto strip = strips.begin();
  double passed = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const double depth = (static_cast<double>(row) + 0.5) * height / static_cast<double>(rows.size());
    for (; strip + 1 != strips.end() && passed + strip->height() <= depth; ++strip) passed += strip->height();
    rows[row] = {&*strip, strip->parts.front().low.y + static_cast<float>(depth - passed)};
  }
  return rows;
}

}  // namespace

std::vector<Vec2> spread_over(Box box, std::size_t count, const NavGrid* grid) {
  // A line or a point is a box too.
  const Vec2 least = max(max(box.low, -box.low) * 1e-6F, {1e-3F, 1e-3F});
  const std::vector<OpenStrip> strips = open_strips({box.low, max(box.high, box.low + least)}, grid);
  if (strips.empty() || count == 0) return {};
  const std::vector<PlaceRow> rows = rows_through(strips, count);
  double length = 0;
  for (const PlaceRow& row : rows) length += row.strip->length;

  std::vector<Vec2> places;
  places.reserve(count);
  const auto next = [&] {
    return (static_cast<double>(places.size()) + 0.5) * length / static_cast<double>(count);
  };
  double passed = 0;
  for (const PlaceRow& row : rows) {
    for (const Box& part : row.strip->parts) {
      const double start = std::exchange(passed, passed + static_cast<double>(part.size().x));
      while (places.size() < count && next() < passed)
        places.push_back({part.low.x + static_cast<float>(next() - start), row.y});
    }
  }
  places.resize(count, places.empty() ? Vec2{} : places.back());
  return places;
}

}  // namespace battle
