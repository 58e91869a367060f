#include "host/raster/viewpoint.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "muster/core/error.hpp"

namespace muster::rendering {
namespace {

constexpr float longest_shadow = 2;  // in heights; it bounds the size of an impostor

void check(const Camera& camera, glm::vec3 to_sun) {
  const bool finite = std::isfinite(camera.target.x + camera.target.y + camera.distance + camera.yaw);
  const bool in_range = camera.distance > 0 && camera.pitch > 0 && camera.pitch <= pi / 2 &&
                        camera.field_of_view > 0 && camera.field_of_view < pi;
  if (!finite || !in_range) {
    misuse({"a Camera must be finite, with a distance above 0, a pitch above 0 and at most pi/2, and a ",
            "field of view between 0 and pi"});
  }
  const float strength = glm::length(to_sun);
  if (to_sun.y <= 0 || !std::isnormal(strength)) misuse({"the sun must be above the horizon"});
}

}  // namespace

Viewpoint::Viewpoint(const DrawList& list, PixelSize picture, float height_scale_before)
    : camera(list.camera),
      size(picture),
      right(camera.right()),
      up(camera.up()),
      forward(camera.forward()),
      focal_length(camera.focal_length(picture)),
      eye_height(camera.eye().y),
      ground(&list.ground),
      has_hills(ground->hills && !ground->area.empty()),
      has_fog(ground->fog && !ground->area.empty()) {
  check(camera, list.to_sun);
  to_sun = glm::normalize(list.to_sun);
  halfway = glm::normalize(to_sun - forward);
  const Vec2 away{-to_sun.x, -to_sun.z};
  shadow_slant = away / max(to_sun.y, length(away) / longest_shadow);

  float tallest = 0;
  for (const Crowd& crowd : list.crowds()) {
    constexpr float with_raised_arms = 1.3F;
    tallest = max(tallest, crowd.model.height() * (crowd.model.clips().joints() > 0 ? with_raised_arms : 1));
  }
  // One step is left over, for what is taller than any crowd.
  if (tallest > 0) height_scale = (highest_height - 1 - lowest_body_height) / tallest;
  constexpr float most_wasted = 8;
  if (tallest == 0 ||
      (height_scale_before <= height_scale && height_scale_before * most_wasted > height_scale))
    height_scale = height_scale_before;

  if (!has_hills) return;
  const Vec2 step = ground->hills->steepest_step();
  const Vec2 corner = picture.extent() / 2 / focal_length;
  const glm::vec3 ray = forward + right * corner.x + up * corner.y;
  hills_can_hide =
      std::hypot(step.x / hill_cell(*ground).x, step.y / hill_cell(*ground).y) * std::hypot(ray.x, ray.z) >
      -ray.y;
}

bool Viewpoint::may_see(glm::vec3 offset, float radius) const {
  const Vec2 slope = size.extent() / 2 / focal_length;
  const float depth = glm::dot(offset, forward) + camera.distance;
  return std::abs(glm::dot(offset, right)) < slope.x * depth + length({slope.x, 1}) * radius &&
         std::abs(glm::dot(offset, up)) < slope.y * depth + length({slope.y, 1}) * radius;
}

bool Viewpoint::is_behind_hill(Vec2 at, float height) const {
  constexpr int steps = 16;
  const glm::vec3 start(at.x, ground->height_at(at) + height, at.y);
  const glm::vec3 to_eye = glm::vec3(camera.target.x, 0, camera.target.y) - forward * camera.distance - start;
  const float climb = ground->hills->highest() - start.y;
  const glm::vec3 step = to_eye * ((to_eye.y > climb ? climb / to_eye.y : 1) / steps);
  for (int taken = 1; climb > 0 && taken <= steps; ++taken) {
    const glm::vec3 point = start + step * static_cast<float>(taken);
    if (ground->height_at({point.x, point.z}) > point.y) return true;
  }
  return false;
}

Vec2 hill_cell(const Ground& ground) {
  const Vec2 cells = ground.hills->size().extent() - Vec2{1, 1};
  return max({ground.area.size().x / cells.x, ground.area.size().y / cells.y}, {1e-12F, 1e-12F});
}

std::size_t level_for(const Model& model, float size, float triangles, float pixels) {
  constexpr float most_overspent = 12;  // no level of loose leaves is true to their shape
  const auto levels = model.levels();
  const auto fits = [&](std::size_t level) {
    const bool next_strays = levels[level + 1].error * size > pixels * extent_of(model);
    return static_cast<float>(levels[level].indices.size()) <=
           3 * triangles * (next_strays ? most_overspent : 1);
  };
  std::size_t level = 0;
  while (level + 1 < levels.size() && !fits(level)) ++level;
  return level;
}

}  // namespace muster::rendering
