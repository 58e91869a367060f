#include "muster/navigation/pathfinder.hpp"

#include "simulation/navigation/wavefront.hpp"

namespace muster {

using namespace detail;

namespace {

/// From `start` to a goal, each cell the neighbour that the rest of the way is cheapest from.
std::vector<GridCell> descend(const Wavefront& wave, const ClearanceMap& map, GridCell start) {
  std::vector<GridCell> cells{start};
  while (wave.cost_at(cells.back()) != 0) {
    const GridCell here = cells.back();
    std::pair best(UINT32_MAX, here);
    GridBox::of(here).grown(1).each([&](GridCell next) {
      if (wave.cost_at(next) >= wave.cost_at(here) || map.cost_at({here.x, next.y}) == 0 ||
          map.cost_at({next.x, here.y}) == 0)
        return;
      const float step =
          length(corner_of(next) - corner_of(here)) * static_cast<float>(map.cost_at(here) * cell_cost);
      best = std::min(best, {wave.cost_at(next) + static_cast<std::uint32_t>(step), next});
    });
    cells.push_back(best.second);
  }
  return cells;
}

/// Leaves out each point that a body can cut short, over ground no dearer than any that it would have
/// crossed.
std::vector<Vec2> pulled_taut(const std::vector<Vec2>& points, const ClearanceMap& map, float radius) {
  std::vector<Vec2> corners{points.front()};
  int cheapest = map.cost_at(cell_under(points.front()));
  for (std::size_t next = 2; next < points.size(); ++next) {
    const int passed = map.cost_at(cell_under(points[next - 1]));
    cheapest = std::min(cheapest, passed);
    const auto passes = [&](GridCell cell) {
      return map.cost_at(cell) != 0 && map.cost_at(cell) <= cheapest;
    };
    const Vec2 side = perpendicular(direction_of(points[next] - corners.back())) * radius;
    if (all_along(corners.back() + side, points[next] + side, passes) &&
        all_along(corners.back() - side, points[next] - side, passes))
      continue;
    corners.push_back(points[next - 1]);
    cheapest = passed;
  }
  corners.push_back(points.back());
  return corners;
}

}  // namespace

struct Pathfinder::Impl {
  struct Sized {
    ClearanceMap& map;
    MapFrame frame;
    float radius;  // what is left of it on that map
  };

  Sized sized(float radius, Travel travel = Travel::walk) {
    const NavGrid& grid = maps.grid();
    if (grid.cells.empty()) misuse({"a Pathfinder has no grid yet; call update"});
    const std::uint8_t size = size_for(radius, grid.cell_size);
    const float left = radius / grid.cell_size - static_cast<float>(size - 1) / 2;
    return {maps.get(size, travel), MapFrame(grid, size), clamp(left, least_map_radius, most_map_radius)};
  }

  ClearanceMaps maps;
  Wavefront wave;
};

Pathfinder::Pathfinder() : impl_(std::make_unique<Impl>()) {}
Pathfinder::Pathfinder(Pathfinder&&) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&&) noexcept = default;
Pathfinder::~Pathfinder() = default;

void Pathfinder::update(const NavGrid& grid) { impl_->maps.update(grid); }

std::optional<Vec2> Pathfinder::nearest_free(Vec2 point, float radius) {
  const Impl::Sized body = impl_->sized(radius);
  if (body.map.cost_at(cell_under(body.frame.to_map(point))) != 0) return point;
  const std::optional<GridCell> cell = body.map.nearest_open(body.frame.to_map(point));
  if (!cell) return std::nullopt;
  return body.frame.to_world(middle_of(*cell));
}

bool Pathfinder::reachable(Vec2 from, Vec2 to, float radius) {
  const Impl::Sized body = impl_->sized(radius);
  const auto region_at = [&](Vec2 point) {
    return body.map.regions().region_at(cell_under(body.frame.to_map(point)));
  };
  return region_at(from) != Regions::none && region_at(from) == region_at(to);
}

std::vector<Vec2> Pathfinder::path(Vec2 from, Vec2 to, float radius, Travel travel) {
  const Impl::Sized body = impl_->sized(radius, travel);
  const std::array start{cell_under(body.frame.to_map(from))};
  if (body.map.cost_at(start[0]) == 0) return {};

  SearchPlan plan{GridBox::of(cell_under(body.frame.to_map(to))), {}, GridBox::of(start[0])};
  const bool falls_short = !add_stand_ins(plan, body.map.regions(), start).empty();
  plan.longest = straight_cost(plan) + first_detour(plan);
  Wavefront& wave = impl_->wave;
  do {
    wave.start(body.map, plan);
    wave.advance(UINT64_MAX, best_simd());
  } while (wave.widen_for(plan, start));
  if (wave.cost_at(start[0]) > longest_way) return {};

  std::vector<Vec2> points{body.frame.to_map(from)};
  for (const GridCell cell : descend(wave, body.map, start[0])) points.push_back(middle_of(cell));
  if (!falls_short) points.push_back(body.frame.to_map(to));
  std::vector<Vec2> corners = pulled_taut(points, body.map, body.radius);
  for (Vec2& corner : corners) corner = body.frame.to_world(corner);
  corners.front() = from;
  if (!falls_short) corners.back() = to;
  return corners;
}

}  // namespace muster
