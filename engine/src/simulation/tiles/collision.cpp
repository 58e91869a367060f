// Each solid cell, and each side of a solid object, is grown by the square, so that only the square's centre
// has to be traced. The work is in doubles, and a slack covers what is lost when a position is stored as a
// float.
#include "simulation/tiles/shapes.hpp"

namespace muster::tiles {
namespace {

struct Point {
  double x = 0;
  double y = 0;

  static Point of(Vec2 point) { return {point.x, point.y}; }
  Vec2 rounded() const { return {static_cast<float>(x), static_cast<float>(y)}; }
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double along(Point other) const { return x * other.x + y * other.y; }
};

/// A side of a grown obstacle, measured from its centre.
struct Face {
  Point normal;
  double distance = 0;
};

/// The faces of a convex shape that is the same when turned by half. The first two look along -x and -y.
struct Faces {
  std::array<Face, 8> all;
  std::size_t count = 0;

  void add(Point normal, double distance) { all.at(count++) = {normal, distance}; }
  const Face* begin() const { return all.data(); }
  const Face* end() const { return all.data() + count; }
};

/// A cell, or one side of an object.
struct Obstacle {
  Point centre;
  std::optional<Point> to_end;  // of a side
};

struct Contact {
  double part = 1;  // of the step that is done before the contact
  Point normal;
  double level = 0;  // of the face along its normal
};

class SquareSweeper {
 public:
  SquareSweeper(const Map& map, float side)
      : map_(&map),
        slack_(static_cast<double>(max(max(map.size.x, map.size.y), 64)) * 0x1p-22),
        // Without some size, a point would slip through the seam between two cells.
        reach_(std::max(static_cast<double>(side) / 2, 2 * slack_)),
        to_centre_(Point::of({side, side}) * 0.5),
        last_centre_(Point::of(room_for(map, side).high) + to_centre_) {
    const Point half = Point::of(map.layout.cell_size()) * 0.5;
    const Point lean{map.layout.skew.x / 2.0, map.layout.skew.y / 2.0};
    cell_faces_ = faces_of_parallelogram({half.x, lean.y}, {lean.x, half.y});
    from_box_ = {-lean.x, lean.y};
    const Point cut = Point::of(map.layout.corner_cut());
    if (cut.x == 0 || cut.y == 0) return;
    const Point slant = Point{cut.y, cut.x} * (1 / std::sqrt(cut.along(cut)));
    const double distance = slant.along({half.x - cut.x + reach_, half.y + reach_});
    for (const double sign : {-1.0, 1.0}) {
      cell_faces_.add(slant * sign, distance);
      cell_faces_.add(Point{slant.x, -slant.y} * sign, distance);
    }
  }

  Point centre_of(Vec2 corner) const { return Point::of(corner) + to_centre_; }
  Vec2 corner_of(Point centre) const { return (centre - to_centre_).rounded(); }

  /// How far the square is from an obstacle, or minus how deep it is in it.
  double clearance(Point centre, const Obstacle& obstacle) const {
    const Point offset = centre - obstacle.centre;
    return gap(nearest_face(faces_of(obstacle), offset), offset);
  }

  bool blocks(const std::optional<Obstacle>& obstacle, Point centre) const {
    return obstacle && clearance(centre, *obstacle) < -slack_;
  }

  /// What the square is deepest in, if anything.
  std::optional<Obstacle> blocker_at(Point centre) const {
    std::optional<Obstacle> deepest;
    double least = -slack_;
    const bool is_inside = each_solid(centre, centre, [&](const Obstacle& obstacle) {
      if (clearance(centre, obstacle) >= least) return;
      least = clearance(centre, obstacle);
      deepest = obstacle;
    });
    return is_inside && !deepest ? Obstacle{centre, Point{}} : deepest;
  }

  Point advance(Point from, Point step) const {
    const Point to = glide(from, step);
    if (cell_faces_.count > 4 || step.x == 0 || step.y == 0) return to;
    if (std::abs(to.x - from.x) <= slack_) return enter_gap(from, to, {step.x, 0});
    if (std::abs(to.y - from.y) <= slack_) return enter_gap(from, to, {0, step.y});
    return to;
  }

 private:
  static double gap(const Face& face, Point offset) { return face.normal.along(offset) - face.distance; }

  /// `a` and `b` are halves of its sides.
  Faces faces_of_parallelogram(Point a, Point b) const {
    Faces faces;
    const auto add = [&](Point normal) {
      faces.add(normal, std::abs(normal.along(a)) + std::abs(normal.along(b)) +
                            reach_ * (std::abs(normal.x) + std::abs(normal.y)));
    };
    for (const double sign : {-1.0, 1.0}) {
      add({sign, 0});
      add({0, sign});
    }
    for (const Point side : {a, b}) {
      if (side.x == 0 || side.y == 0) continue;
      for (const double sign : {-1.0, 1.0})
        add(Point{-side.y, side.x} * (sign / std::sqrt(side.along(side))));
    }
    return faces;
  }

  /// Valid until the next call.
  const Faces& faces_of(const Obstacle& obstacle) const {
    return obstacle.to_end ? side_faces_ = faces_of_parallelogram(*obstacle.to_end, {}) : cell_faces_;
  }

  static const Face& nearest_face(const Faces& faces, Point offset) {
    return *std::ranges::max_element(faces, {}, [&](const Face& face) { return gap(face, offset); });
  }

  /// Visits what the square could touch between two places. It leaves out the objects that `from` is in, and
  /// returns whether there are any.
  bool each_solid(Point from, Point to, FunctionRef<void(const Obstacle&)> visit) const {
    const Box area = Box{min(from.rounded(), to.rounded()), max(from.rounded(), to.rounded())}.grown(
        static_cast<float>(reach_ + slack_));
    for (const Layer& layer : map_->layers) {
      if (!layer.has_solid) continue;
      const Vec2 offset = layer.style.offset;
      map_->layout.for_each_cell({area.low - offset, area.high - offset}, layer.grid.range(), [&](Cell cell) {
        const TileRef tile = layer.grid.at(cell);
        if (!tile || !(layer.style.solid || map_->tiles[tile.index()].solid)) return;
        const Box box = map_->layout.box_of(cell);
        visit({(Point::of(box.low) + Point::of(box.high)) * 0.5 + Point::of(offset) + from_box_, {}});
      });
    }
    bool is_inside = false;
    map_->walls.each_near(area, [&](std::uint32_t index) {
      const Object& wall = map_->objects[index];
      // The centre of a square without size may lie on the outline, a rounding error inside it.
      const auto holds = [&](double x, double y) {
        return contains(wall, (from + Point{x, y} * slack_).rounded());
      };
      if (holds(1, 1) && holds(-1, 1) && holds(1, -1) && holds(-1, -1)) {
        is_inside = true;
        return;
      }
      each_side(wall, [&](Vec2 a, Vec2 b) {
        if (meet({min(a, b), max(a, b)}, area))
          visit({(Point::of(a) + Point::of(b)) * 0.5, (Point::of(b) - Point::of(a)) * 0.5});
      });
    });
    return is_inside;
  }

  void meet_obstacle(const Obstacle& obstacle, Point from, Point step, Contact& first) const {
    const Faces& faces = faces_of(obstacle);
    const Point offset = from - obstacle.centre;
    const Face* entered = &nearest_face(faces, offset);
    if (gap(*entered, offset) < -3 * slack_) return;
    double enter = 0;
    double leave = 1;
    for (const Face& face : faces) {
      const double outside = gap(face, offset) + slack_;
      const double closing = -face.normal.along(step);
      if (outside >= 0 && closing <= outside) return;
      if (closing < 0) leave = std::min(leave, outside / closing);
      if (closing > 0 && outside / closing > enter) {
        enter = outside / closing;
        entered = &face;
      }
    }
    if (enter >= leave || enter >= first.part || entered->normal.along(step) > -slack_ * 0x1p-10) return;
    first = {enter, entered->normal, entered->distance + entered->normal.along(obstacle.centre)};
  }

  Contact first_contact(Point from, Point step) const {
    Contact first;
    for (const Face& edge : {Face{{1, 0}, to_centre_.x}, Face{{0, 1}, to_centre_.y},
                             Face{{-1, 0}, -last_centre_.x}, Face{{0, -1}, -last_centre_.y}}) {
      const double closing = -edge.normal.along(step);
      const double room = std::max(gap(edge, from), 0.0);
      if (closing > 0 && room < closing * first.part) first = {room / closing, edge.normal, edge.distance};
    }
    each_solid(from, from + step,
               [&](const Obstacle& obstacle) { meet_obstacle(obstacle, from, step, first); });
    return first;
  }

  Point glide(Point at, Point wanted) const {
    constexpr int most_contacts = 4;
    Point step = wanted;
    for (int contacts = 0; contacts < most_contacts && step.along(wanted) > 0; ++contacts) {
      const Contact contact = first_contact(at, step);
      if (contact.part == 1) return at + step;
      const Point met = at + step * contact.part;
      const Point flush = met + contact.normal * (contact.level - contact.normal.along(met));
      // In a sharp corner, lying flush with one side can push the square into the other.
      if (blocker_at(centre_of(corner_of(flush))) && !blocker_at(at)) break;
      at = flush;
      step = (step - contact.normal * contact.normal.along(step)) * (1 - contact.part);
    }
    return at;
  }

  /// Steers into a gap in the wall. Whole steps would pass by one that is no wider than the square.
  Point enter_gap(Point from, Point to, Point push) const {
    const auto held = [&](Point at) {
      const Point moved = glide(at, push) - at;
      return moved.along(moved) <= slack_ * slack_;
    };
    const Point travel = to - from;
    const double length = std::sqrt(travel.along(travel));
    if (length <= slack_ || !held(to)) return to;
    const Point way =
        push.x != 0 ? Point{0, std::copysign(1.0, travel.y)} : Point{std::copysign(1.0, travel.x), 0};
    double nearest = length;
    each_solid(from, from + push, [&](const Obstacle& obstacle) {
      const double past =
          way.along(obstacle.centre - from) + faces_of(obstacle).all[push.x != 0 ? 1 : 0].distance;
      if (past > 0 && past < nearest && !held(from + way * past)) nearest = past;
    });
    return nearest < length ? glide(from + way * nearest, push) : to;
  }

  const Map* map_;
  double slack_;
  double reach_;
  Point to_centre_;
  Point last_centre_;
  Point from_box_;  // from the middle of a cell's box to that of the cell
  Faces cell_faces_;
  mutable Faces side_faces_;
};

/// The places on one axis where the square stays put or lines up with a cell's edge, nearest first.
std::vector<float> stops(const Map& map, Square square, float Vec2::*axis) {
  const float last = room_for(map, square.side).high.*axis;
  const float pitch =
      map.layout.cell_size().*axis / (map.layout.orientation == Orientation::orthogonal ? 1.F : 2.F);
  std::vector<float> phases;
  for (const Layer& layer : map.layers) {
    const float edge = (map.layout.origin + layer.style.offset).*axis;
    if (layer.has_solid)
      phases.insert(phases.end(), {std::fmod(edge, pitch), std::fmod(edge - square.side, pitch)});
  }
  std::ranges::sort(phases);
  phases.erase(std::unique(phases.begin(), phases.end()), phases.end());
  constexpr std::size_t most_phases = 8;
  phases.resize(std::min(phases.size(), most_phases));

  std::vector<float> places{square.at.*axis};
  for (const float phase : phases) {
    for (int line = -1; static_cast<float>(line - 1) * pitch <= last; ++line) {
      places.push_back(clamp(phase + static_cast<float>(line) * pitch, 0, last));
    }
  }
  std::ranges::sort(places, {},
                    [&](float place) { return std::pair(std::abs(place - square.at.*axis), place); });
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

}  // namespace

Box room_for(const Map& map, float side) { return {{}, max(map.size - Vec2{side, side}, {})}; }

bool is_free(const Map& map, Square square) {
  const SquareSweeper sweeper(map, square.side);
  return !sweeper.blocker_at(sweeper.centre_of(square.at));
}

Vec2 slide(const Map& map, Square square, Vec2 step) {
  const Box room = room_for(map, square.side);
  if (step == Vec2{} || std::ranges::none_of(map.layers, &Layer::has_solid))
    return clamp(square.at + step, room);

  // Short steps keep the area to search small, however fast the square is.
  const SquareSweeper sweeper(map, square.side);
  const Vec2 cell = map.layout.cell_size();
  const float strides = max(std::abs(step.x), std::abs(step.y)) / max(min(cell.x, cell.y), square.side);
  const int count = 1 + static_cast<int>(min(strides, 0x1p22F));
  Point centre = sweeper.centre_of(clamp(square.at, room));
  for (int done = 0; done < count; ++done) {
    const Point before = std::exchange(centre, sweeper.advance(centre, Point::of(step) * (1.0 / count)));
    if (centre.x == before.x && centre.y == before.y) break;
  }
  return clamp(sweeper.corner_of(centre), room);
}

std::optional<Vec2> nearest_free(const Map& map, Square square) {
  square.at = clamp(square.at, room_for(map, square.side));
  const SquareSweeper sweeper(map, square.side);
  if (!sweeper.blocker_at(sweeper.centre_of(square.at))) return square.at;

  const std::vector<float> xs = stops(map, square, &Vec2::x);

  // The cell that blocked the last place in a row or a column probably blocks the next too. Trying it first
  // spares a large square from testing all of its cells everywhere. Places alternate between the two sides of
  // the start, so each row and column remembers two cells.
  using Blockers = std::array<std::optional<Obstacle>, 2>;
  Blockers in_row;
  std::vector<Blockers> in_columns(xs.size());
  std::optional<Vec2> best;
  for (const float y : stops(map, square, &Vec2::y)) {
    for (std::size_t column = 0; column < xs.size(); ++column) {
      const Vec2 place{xs[column], y};
      if (best && distance_squared(place, square.at) >= distance_squared(*best, square.at)) break;
      const Point centre = sweeper.centre_of(place);
      std::optional<Obstacle>& beside = in_row[place.x < square.at.x ? 0 : 1];
      std::optional<Obstacle>& blocker = in_columns[column][y < square.at.y ? 0 : 1];
      if (!sweeper.blocks(blocker, centre))
        blocker = sweeper.blocks(beside, centre) ? beside : sweeper.blocker_at(centre);
      beside = blocker;
      if (!blocker) best = place;
    }
  }
  return best;
}

}  // namespace muster::tiles
