#include "muster/draw/ground.hpp"

#include <algorithm>
#include <cmath>

#include "muster/core/error.hpp"

namespace muster {

HeightMap::HeightMap(PixelSize size, std::vector<float> heights) {
  if (std::min(size.width, size.height) < 2 || std::max(size.width, size.height) > largest_side ||
      heights.size() != static_cast<std::size_t>(size.width) * size.height ||
      !std::ranges::all_of(heights, [](float height) { return std::abs(height) <= greatest_height; }))
    misuse({"a HeightMap needs sides from 2 to 1025, and a height within 10,000 of 0 for each corner"});
  Vec2 steepest;
  const auto width = static_cast<std::size_t>(size.width);
  for (std::size_t index = 0; index < heights.size(); ++index) {
    if (index % width > 0) steepest.x = max(steepest.x, std::abs(heights[index] - heights[index - 1]));
    if (index >= width) steepest.y = max(steepest.y, std::abs(heights[index] - heights[index - width]));
  }
  const auto [lowest, highest] = std::ranges::minmax(heights);
  data_ = std::make_shared<const Data>(Data{size, std::move(heights), lowest, highest, steepest});
}

float HeightMap::at(Vec2 part) const {
  const auto [width, height] = data_->size;
  const Vec2 place{clamp(part.x, 0, 1) * static_cast<float>(width - 1),
                   clamp(part.y, 0, 1) * static_cast<float>(height - 1)};
  const int column = std::min(static_cast<int>(place.x), width - 2);
  const int row = std::min(static_cast<int>(place.y), height - 2);
  const float* corner = &data_->heights[row * width + column];
  const Vec2 sides = lerp(Vec2{corner[0], corner[1]}, Vec2{corner[width], corner[width + 1]},
                          place.y - static_cast<float>(row));
  return sides.x + (sides.y - sides.x) * (place.x - static_cast<float>(column));
}

std::optional<Vec2> Ground::under(const Camera& camera, Vec2 pixel, PixelSize size) const {
  const std::optional<Vec2> level = camera.ground_at(pixel, size);
  if (!level || !hills || area.empty()) return level;
  const glm::vec3 ray = camera.ray(pixel, size);
  const auto at_height = [&](float height) { return *level + Vec2{ray.x, ray.z} * (height / ray.y); };

  // It goes down the ray to the first hill, and then again through the last step.
  constexpr int steps = 64;
  float above = min(hills->highest(), camera.eye().y);
  float step = above - hills->lowest();
  for (int round = 0; round < 2; ++round) {
    step /= steps;
    for (int taken = 0; taken < steps && above - step > height_at(at_height(above - step)); ++taken)
      above -= step;
  }
  return at_height(above);
}

}  // namespace muster
