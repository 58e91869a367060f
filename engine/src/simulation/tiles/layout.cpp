#include "muster/tiles/layout.hpp"

namespace muster::tiles {
namespace {

Vec2 whole_point(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// The lattice of a staggered or hexagonal map. Lines are whichever of rows and columns interlock.
struct StaggeredLattice {
  explicit StaggeredLattice(const Layout& layout)
      : columns(layout.stagger_columns),
        even(layout.stagger_even),
        breadth(std::max(2, (columns ? layout.tile_height : layout.tile_width) & ~1)),
        side(layout.orientation == Orientation::hexagonal ? layout.hex_side : 0),
        tip(((columns ? layout.tile_width : layout.tile_height) - side) / 2),
        depth(std::max(2, 2 * tip + side)),
        pitch(std::max(1, tip + side)),
        shift(breadth / 2) {}

  bool shifted(int line) const { return ((line & 1) != 0) != even; }
  Vec2 point(double along, double across) const {
    return columns ? whole_point(across, along) : whole_point(along, across);
  }

  bool columns;
  bool even;
  int breadth;  // of a cell, along its line
  int side;
  int tip;
  int depth;  // of a cell, across its line
  int pitch;  // from line to line
  int shift;
};

bool interlocks(const Layout& layout) {
  return layout.orientation == Orientation::staggered || layout.orientation == Orientation::hexagonal;
}

struct IndexRange {
  int first;
  int end;
};

/// The numbers n within `limit` for which n * pitch … n * pitch + size touches low … high.
IndexRange touching(double low, double high, double pitch, double size, IndexRange limit) {
  const auto within = [&](double number) {
    return static_cast<int>(std::clamp<double>(number, limit.first, limit.end));
  };
  return {within(std::ceil((low - size) / pitch)), within(std::floor(high / pitch) + 1)};
}

/// An area relative to Tiled's origin, and the cells that may be visited.
struct CellSearch {
  double left;
  double top;
  double right;
  double bottom;
  IndexRange columns;
  IndexRange rows;
};

double isometric_apex(const Layout& layout) { return std::floor(1.0 * layout.rows * layout.tile_width / 2); }

void visit_rows(const Layout& layout, IndexRange xs, IndexRange ys, FunctionRef<void(Cell)> visit) {
  for (int y = ys.first; y < ys.end; ++y) {
    for (int x = xs.first; x < xs.end; ++x) {
      visit({layout.draw_leftward ? xs.first + xs.end - 1 - x : x,
             layout.draw_upward ? ys.first + ys.end - 1 - y : y});
    }
  }
}

void visit_orthogonal(const Layout& layout, const CellSearch& in, FunctionRef<void(Cell)> visit) {
  visit_rows(layout, touching(in.left, in.right, layout.tile_width, layout.tile_width, in.columns),
             touching(in.top, in.bottom, layout.tile_height, layout.tile_height, in.rows), visit);
}

void visit_oblique(const Layout& layout, const CellSearch& in, FunctionRef<void(Cell)> visit) {
  const auto [skew_x, skew_y] = layout.skew;
  const double area = 1.0 * layout.tile_width * layout.tile_height - 1.0 * skew_x * skew_y;
  // A cell's box reaches out of its parallelogram by up to the skew.
  const double middle_x = (in.left + in.right) / 2;
  const double middle_y = (in.top + in.bottom) / 2;
  const double reach_x = in.right - middle_x + std::abs(skew_x);
  const double reach_y = in.bottom - middle_y + std::abs(skew_y);
  const auto numbers = [&](double per_x, double per_y, IndexRange limit) {
    const double middle = (middle_x * per_x + middle_y * per_y) / area;
    const double reach = (reach_x * std::abs(per_x) + reach_y * std::abs(per_y)) / std::abs(area);
    return touching(middle - reach, middle + reach, 1, 1, limit);
  };
  visit_rows(layout, numbers(layout.tile_height, -skew_x, in.columns),
             numbers(-skew_y, layout.tile_width, in.rows), visit);
}

void visit_isometric(const Layout& layout, const CellSearch& in, FunctionRef<void(Cell)> visit) {
  const double width = layout.tile_width;
  const IndexRange sums = touching(in.top, in.bottom, layout.tile_height / 2.0, layout.tile_height + 0.5,
                                   {in.columns.first + in.rows.first, in.columns.end + in.rows.end - 1});
  for (int sum = sums.first; sum < sums.end; ++sum) {
    const double start = isometric_apex(layout) - (sum + 1) * width / 2;
    const IndexRange xs = touching(in.left - start, in.right - start, width, width + 0.5,
                                   {std::max(in.columns.first, sum - in.rows.end + 1),
                                    std::min(in.columns.end, sum - in.rows.first + 1)});
    for (int x = xs.first; x < xs.end; ++x) visit({x, sum - x});
  }
}

void visit_honeycomb(const StaggeredLattice& comb, const CellSearch& in, FunctionRef<void(Cell)> visit) {
  const auto lines = [&](double low, double high, IndexRange limit) {
    return touching(low, high, comb.pitch, comb.depth, limit);
  };
  const auto places = [&](double low, double high, IndexRange limit) {
    return touching(low, high, comb.breadth, comb.breadth + comb.shift, limit);
  };
  const IndexRange xs =
      comb.columns ? lines(in.left, in.right, in.columns) : places(in.left, in.right, in.columns);
  const IndexRange ys = comb.columns ? places(in.top, in.bottom, in.rows) : lines(in.top, in.bottom, in.rows);
  for (int y = ys.first; y < ys.end; ++y) {
    for (const bool lower : {false, true}) {
      for (int x = xs.first; x < xs.end; ++x) {
        if ((comb.columns && comb.shifted(x)) == lower) visit({x, y});
      }
    }
  }
}

}  // namespace

Vec2 Layout::cell_size() const {
  if (!interlocks(*this)) return tile_size();
  const StaggeredLattice comb(*this);
  return comb.point(comb.breadth, comb.depth);
}

Box Layout::box_of(Cell cell) const {
  const double x = cell.x;
  const double y = cell.y;
  Vec2 low = whole_point(x * tile_width + (y + 1) * skew.x, y * tile_height + x * skew.y);
  if (orientation == Orientation::isometric) {
    // Tiled rounds half of an odd size down, which moves the grid by half a pixel.
    low = whole_point(isometric_apex(*this) + ((x - y - 1) * tile_width + tile_width % 2) / 2,
                      ((x + y) * tile_height + tile_height % 2) / 2);
  } else if (interlocks(*this)) {
    const StaggeredLattice comb(*this);
    const int line = comb.columns ? cell.x : cell.y;
    low = comb.point((comb.columns ? y : x) * comb.breadth + (comb.shifted(line) ? comb.shift : 0),
                     1.0 * line * comb.pitch);
  }
  return {origin + low, origin + low + cell_size()};
}

Vec2 Layout::corner_cut() const {
  if (orientation == Orientation::orthogonal || orientation == Orientation::oblique) return {};
  if (orientation == Orientation::isometric) return cell_size() / 2;
  const StaggeredLattice comb(*this);
  return comb.point(comb.shift, std::max(comb.tip, 0));
}

Box Layout::extent_of(CellRange cells) const {
  Vec2 low = box_of(cells.low).low;
  Vec2 size = whole_point(1.0 * cells.columns() * tile_width, 1.0 * cells.rows() * tile_height);
  if (orientation == Orientation::isometric) {
    const double sides = cells.columns() + cells.rows();
    const double left = isometric_apex(*this) + 1.0 * (cells.low.x - cells.high.y) * tile_width / 2;
    low = origin +
          whole_point(std::ceil(left), std::trunc(1.0 * (cells.low.x + cells.low.y) * tile_height / 2));
    size = whole_point(std::floor(sides * tile_width / 2), std::floor(sides * tile_height / 2));
  } else if (interlocks(*this)) {
    const StaggeredLattice comb(*this);
    const double lines = comb.columns ? cells.columns() : cells.rows();
    const double places = comb.columns ? cells.rows() : cells.columns();
    const int zigzag = lines > 1 ? comb.shift : 0;
    if (comb.shifted(comb.columns ? cells.low.x : cells.low.y)) low -= comb.point(zigzag, 0);
    size = comb.point(places * comb.breadth + zigzag, lines * comb.pitch + comb.tip);
  } else if (orientation == Orientation::oblique) {
    const Vec2 lean = whole_point(1.0 * cells.rows() * skew.x, 1.0 * cells.columns() * skew.y);
    low += min(lean, {}) - whole_point(skew.x, 0);
    size += max(lean, -lean);
  }
  return {low, low + size};
}

Vec2 Layout::object_point(Vec2 stored) const {
  if (orientation != Orientation::isometric) return origin + object_step(stored);
  const auto across = static_cast<double>(stored.x - stored.y) * tile_width / tile_height / 2;
  return origin + Vec2{static_cast<float>(isometric_apex(*this) + across), (stored.x + stored.y) / 2};
}

Vec2 Layout::object_step(Vec2 stored) const {
  const double x = stored.x;
  const double y = stored.y;
  if (orientation == Orientation::isometric)
    return whole_point((x - y) * tile_width / tile_height / 2, (x + y) / 2);
  return whole_point(x + y * skew.x / tile_height, y + x * skew.y / tile_width);
}

void Layout::for_each_cell(Box area, CellRange among, FunctionRef<void(Cell)> visit) const {
  if (among.empty()) return;
  const CellSearch search{area.low.x - origin.x,  area.low.y - origin.y,       area.high.x - origin.x,
                          area.high.y - origin.y, {among.low.x, among.high.x}, {among.low.y, among.high.y}};
  if (orientation == Orientation::orthogonal) return visit_orthogonal(*this, search, visit);
  if (orientation == Orientation::isometric) return visit_isometric(*this, search, visit);
  if (orientation == Orientation::oblique) return visit_oblique(*this, search, visit);
  visit_honeycomb(StaggeredLattice(*this), search, visit);
}

}  // namespace muster::tiles
