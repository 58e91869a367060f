// Single questions about a NavGrid: a path, whether there is one, and the nearest place to stand.
#pragma once

#include <memory>
#include <optional>

#include "muster/navigation/agent.hpp"

namespace muster {

/// Each answer follows from the grid alone, and comes at once, on the calling thread. Keep one as derived
/// data, or as a local variable:
///
///     struct Paths : Pathfinder {};
///     MUSTER_DERIVED(Paths);
class Pathfinder {
 public:
  Pathfinder();
  explicit Pathfinder(const NavGrid& grid) : Pathfinder() { update(grid); }
  Pathfinder(Pathfinder&&) noexcept;
  Pathfinder& operator=(Pathfinder&&) noexcept;
  ~Pathfinder();

  /// Call it before the first question, and whenever the grid may have changed. It redoes only what has.
  void update(const NavGrid& grid);

  /// The point itself if a body of that radius fits there, or else the middle of the nearest place where it
  /// does. Empty if it fits nowhere.
  std::optional<Vec2> nearest_free(Vec2 point, float radius = 0);

  /// Whether such a body fits at both points, and can walk from one to the other. It needs no search.
  bool reachable(Vec2 from, Vec2 to, float radius = 0);

  /// The corners of a shortest way, with both ends. If `to` cannot be reached, it ends at the nearest place
  /// that can. Empty if the body does not fit at `from`.
  std::vector<Vec2> path(Vec2 from, Vec2 to, float radius = 0, Travel travel = Travel::walk);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace muster
