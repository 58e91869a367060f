// A world with agents in it, and measures of a crowd.
#pragma once

#include <gtest/gtest.h>

#include "muster/navigation/flow_fields.hpp"
#include "muster/schedule/simulation.hpp"

#include "support/machines.hpp"

namespace navigation_test {

using namespace muster;

struct Place {
  Vec2 at;
};
MUSTER_COMPONENT(Place, at);

inline NavGrid grid_with(std::int32_t width, std::int32_t height, std::initializer_list<GridBox> walls = {}) {
  NavGrid grid = NavGrid::open(width, height);
  for (const GridBox wall : walls) grid.fill(wall, NavCell::wall);
  return grid;
}

/// Fills a box of up to `largest` cells a side, at random.
inline void scribble(NavGrid& grid, Random& random, NavCell cell, std::uint32_t largest) {
  const auto below = [&](std::int64_t limit) {
    return static_cast<std::int32_t>(random.below(static_cast<std::uint32_t>(limit)));
  };
  GridBox box;
  box.low.x = below(grid.width);
  box.low.y = below(grid.height);
  box.high.x = box.low.x + 1 + below(largest);
  box.high.y = box.low.y + 1 + below(largest);
  grid.fill(box, cell);
}

inline NavGrid random_grid(Random& random, std::int32_t width, std::int32_t height,
                           std::uint32_t largest = 4) {
  NavGrid grid = NavGrid::open(width, height);
  for (std::size_t block = 0; block < grid.cells.size() / (largest * largest + 3); ++block)
    scribble(grid, random, NavCell::wall, largest);
  return grid;
}

class Crowd {
 public:
  explicit Crowd(std::optional<NavGrid> ground, const support::Machine* machine = nullptr)
      : simulation(Schedule().add<navigate<&Place::at>>("navigate"),
                   machine != nullptr ? *machine->executor : here_,
                   {.simd = machine != nullptr ? machine->simd : best_simd()}) {
    if (ground) world().set_singleton(std::move(*ground));
  }

  World& world() { return simulation.world(); }
  NavGrid& grid() { return world().singleton<NavGrid>(); }
  Vec2 at(Entity entity) { return world().get<Place>(entity).at; }
  Entity add(Vec2 place, const NavAgent& agent) { return world().create(Place{place}, agent); }

  /// One in the middle of each cell.
  std::vector<Entity> add_block(GridBox cells, const NavAgent& agent) {
    std::vector<Entity> added;
    cells.each([&](GridCell cell) {
      added.push_back(add({static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F}, agent));
    });
    return added;
  }

  Crowd& run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) simulation.tick();
    return *this;
  }

  /// Returns the ticks that it took, or one more than the most.
  template <class Holds>
  int run_until(int most_ticks, const Holds& holds) {
    int ticks = 0;
    for (; ticks <= most_ticks && !holds(); ++ticks) simulation.tick();
    return ticks;
  }

  template <class Holds>
  std::size_t count(const Holds& holds) {
    return Query<Place, NavAgent>(world()).sum(
        [&](Place place, const NavAgent& agent) -> std::size_t { return holds(place.at, agent) ? 1 : 0; });
  }

  bool all_arrived() {
    return count([](Vec2 /*at*/, const NavAgent& agent) { return !agent.arrived(); }) == 0;
  }

  std::vector<Vec2> places() {
    std::vector<Vec2> all;
    world().each([&](Place place, With<NavAgent>) { all.push_back(place.at); });
    return all;
  }

  /// Of any two bodies, as a share of the sum of their radii.
  float deepest_overlap() {
    std::vector<std::pair<Vec2, float>> bodies;
    world().each([&](Place place, const NavAgent& agent) { bodies.emplace_back(place.at, agent.radius); });
    float deepest = 0;
    for (auto one = bodies.begin(); one != bodies.end(); ++one) {
      for (auto other = bodies.begin(); other != one; ++other)
        deepest = max(deepest, 1 - length(one->first - other->first) / (one->second + other->second));
    }
    return deepest;
  }

 private:
  InlineExecutor here_;

 public:
  Simulation simulation;
};

}  // namespace navigation_test
