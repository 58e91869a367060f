#include "host/raster/bar_layout.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace muster::rendering {
namespace {

constexpr std::size_t bars_per_task = 8192;
constexpr float narrowest_bar = 4;
constexpr float widest_bar = 2048;
constexpr int narrowest_with_border = 10;

// Of a value that is not negative. `lround` is a call, for each of tens of thousands of bars.
int nearest(float value) { return (static_cast<int>(2 * value) + 1) / 2; }

BarBox box_of(const WorldBar& bar, float middle, float pixels) {
  const int inside = nearest(pixels);
  const int border = inside >= narrowest_with_border ? 1 : 0;
  const int thickness = std::min((inside + 14) / 10, BarBox::tallest - 2);
  const float fill = clamp(bar.fill, 0, 1);
  const int filled = std::max(nearest(fill * static_cast<float>(inside)), fill > 0 ? 1 : 0);
  const int left = nearest(middle - pixels / 2 + 2 * widest_bar) - 2 * static_cast<int>(widest_bar);
  return {static_cast<std::int16_t>(left - border),
          static_cast<std::int16_t>(inside + 2 * border),
          static_cast<std::int16_t>(filled),
          static_cast<std::uint8_t>(thickness + 2 * border),
          static_cast<std::uint8_t>(border),
          std::uint32_t{bar.color.r} << 16 | std::uint32_t{bar.color.g} << 8 | bar.color.b};
}

}  // namespace

void BarLayout::place(std::span<const WorldBar> bars, const Viewpoint& view, Executor& executor) {
  boxes_.resize(bars.size());
  tops_.resize(bars.size());
  if (bars.empty()) return;
  executor.run((bars.size() - 1) / bars_per_task + 1, [&, view](std::size_t task) {
    const Vec2 picture = view.size.extent();
    for (std::size_t index = task * bars_per_task; index < std::min((task + 1) * bars_per_task, bars.size());
         ++index) {
      const WorldBar& bar = bars[index];
      const Vec2 foot{bar.at.x, bar.at.z};
      const glm::vec3 offset(foot.x - view.camera.target.x, bar.at.y + view.ground->height_at(foot),
                             foot.y - view.camera.target.y);
      const float scale = view.focal_length / (glm::dot(offset, view.forward) + view.camera.distance);
      const Vec2 at = picture / 2 + Vec2{glm::dot(offset, view.right), -glm::dot(offset, view.up)} * scale;
      const float pixels = clamp(bar.width * scale, narrowest_bar, widest_bar);
      tops_[index] = hidden;
      const Vec2 margin{pixels / 2, BarBox::tallest};
      if (!(scale > 0) || !Box{-margin, picture + margin}.contains(at)) continue;
      boxes_[index] = box_of(bar, at.x, pixels);
      tops_[index] = static_cast<std::int16_t>(static_cast<int>(at.y) - boxes_[index].height / 2);
    }
  });
}

}  // namespace muster::rendering
