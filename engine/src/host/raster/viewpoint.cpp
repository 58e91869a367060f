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

Viewpoint::Viewpoint(const DrawList& list, PixelSize picture)
    : camera(list.camera),
      size(picture),
      right(camera.right()),
      up(camera.up()),
      forward(camera.forward()),
      focal_length(camera.focal_length(picture)),
      eye_height(camera.eye().y) {
  check(camera, list.to_sun);
  to_sun = glm::normalize(list.to_sun);
  halfway = glm::normalize(to_sun - forward);
  const Vec2 away{-to_sun.x, -to_sun.z};
  shadow_slant = away / max(to_sun.y, length(away) / longest_shadow);

  float tallest = 0;
  for (const Crowd& crowd : list.crowds()) tallest = max(tallest, crowd.model.height());
  // One step is left over, for what is taller than any crowd.
  if (tallest > 0) height_scale = (highest_height - 1 - lowest_body_height) / tallest;
}

std::size_t level_within(const Model& model, float triangles) {
  const auto levels = model.levels();
  std::size_t level = 0;
  while (level + 1 < levels.size() && static_cast<float>(levels[level].indices.size()) > 3 * triangles)
    ++level;
  return level;
}

}  // namespace muster::rendering
