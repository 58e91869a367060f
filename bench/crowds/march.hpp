// A crowd of equal bodies that follows one flow field, as plain data, and the peers that move it.
#pragma once

#include <memory>

#include "muster/core/executor.hpp"

#include "bench/contestant.hpp"

namespace bench {

/// Its border is wall. The goal is all of the last column inside that.
struct March {
  static constexpr float radius = 0.4F;
  static constexpr float speed = 3;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> walls = {};
  std::vector<Vec2> places = {};
};

class Marchers : public Contestant {
 public:
  virtual std::vector<Vec2> places() const = 0;

  /// Each has rules of its own, so there is no outcome to compare. Overlap and pace are reported instead.
  std::uint64_t outcome() const final { return 0; }
};

/// Eight directions, by Dijkstra's search on a priority queue.
struct QueueField {
  static constexpr std::uint32_t unreached = UINT32_MAX;
  static constexpr std::uint8_t no_direction = 8;

  std::vector<std::uint32_t> costs;
  std::vector<std::uint8_t> directions;
};

[[gnu::visibility("default")]] QueueField search_by_queue(const March& march);

// Both push bodies apart by 0.3 of their overlap, and brake for the deepest overlap ahead.

/// Bare columns that are sorted by cell in every tick, eight bodies to a vector.
[[gnu::visibility("default")]] std::unique_ptr<Marchers> tuned_march(const March& march,
                                                                     muster::Executor& executor);

/// An array of structs, a grid of copies, and scalar loops on all threads.
[[gnu::visibility("default")]] std::unique_ptr<Marchers> plain_march(const March& march,
                                                                     muster::Executor& executor);

}  // namespace bench
