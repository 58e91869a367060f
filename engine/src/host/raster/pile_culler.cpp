#include "host/raster/pile_culler.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace muster::rendering {
namespace {

constexpr std::size_t smallest_pile = 256;  // fewer are cheap however they stand
constexpr std::size_t instances_per_task = 32768;
constexpr std::size_t most_tasks = 8;
constexpr float cell_in_widths = 3;
constexpr float cells_to_the_eye = 48;  // at most, so that the grid reaches across the view

}  // namespace

void PileCuller::measure(const Crowd& crowd, const Viewpoint& view, float layers, Executor& executor) {
  any_ = false;
  const std::size_t count = crowd.instances.size();
  if (layers == 0 || count < smallest_pile) return;

  // Limbs and weapons widen a model without covering much, so the narrower of two guesses is the safer.
  const float width = min(2 * crowd.model.radius(), max(crowd.model.height() / 2, crowd.model.radius()));
  if (width <= 0) return;
  float cell = cell_in_widths * width;
  while (cell * cells_to_the_eye < view.camera.distance) cell *= 2;
  cells_per_unit_ = 1 / cell;
  const Vec2 middle = view.camera.target / cell;
  corner_ = Vec2{std::floor(middle.x) - side / 2.F, std::floor(middle.y) - side / 2.F} * cell;

  constexpr std::size_t cells = outside + 1;
  const std::size_t tasks =
      std::min({count / instances_per_task + 1, std::size_t{executor.threads()}, most_tasks});
  counts_.resize(tasks * cells);
  executor.run(tasks, [&](std::size_t task) {
    const std::span counts(&counts_[task * cells], cells);
    std::ranges::fill(counts, 0);
    const std::size_t end = count * (task + 1) / tasks;
    for (std::size_t index = count * task / tasks; index < end; ++index) {
      ++counts[cell_of(crowd.instances[index].at)];
    }
  });
  for (std::size_t task = 1; task < tasks; ++task) {
    for (std::size_t index = 0; index < cells; ++index) counts_[index] += counts_[task * cells + index];
  }

  const float footprint = std::numbers::pi_v<float> / 4 * width * width;
  const auto room = static_cast<std::uint32_t>(min(layers * cell * cell / footprint, 1e9F));
  constexpr std::uint32_t all = std::numeric_limits<std::uint32_t>::max();
  last_showing_.assign(cells, all);
  for (int index = 0; index < outside; ++index) {
    if (counts_[index] <= room) continue;
    last_showing_[index] = all / counts_[index] * room;
    any_ = true;
  }
}

}  // namespace muster::rendering
