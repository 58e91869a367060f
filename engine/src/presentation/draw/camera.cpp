#include "muster/draw/camera.hpp"

#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>

namespace muster {
namespace {

// The clipping planes, as multiples of the distance to the target.
constexpr float near_plane = 0.05F;
constexpr float far_plane = 1000;

glm::vec3 in_space(Vec2 ground) { return {ground.x, 0, ground.y}; }

}  // namespace

glm::vec3 Camera::forward() const {
  return {-std::sin(yaw) * std::cos(pitch), -std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

glm::vec3 Camera::right() const { return {std::cos(yaw), 0, -std::sin(yaw)}; }

glm::vec3 Camera::up() const { return glm::cross(right(), forward()); }

glm::vec3 Camera::eye() const { return in_space(target) - forward() * distance; }

float Camera::focal_length(PixelSize size) const { return size.extent().y / 2 / std::tan(field_of_view / 2); }

glm::mat4 Camera::view_projection(PixelSize size) const {
  const float aspect = size.extent().x / size.extent().y;
  return glm::perspective(field_of_view, aspect, distance * near_plane, distance * far_plane) *
         glm::translate(glm::lookAt(-forward() * distance, glm::vec3(0), up()), -in_space(target));
}

std::optional<Vec2> Camera::project(glm::vec3 point, PixelSize size) const {
  // Measured from the target, because far from the origin a float is too coarse to hold the eye.
  const glm::vec3 offset = point - in_space(target);
  const float depth = glm::dot(offset, forward()) + distance;
  if (!(depth > 0)) return std::nullopt;
  const Vec2 across{glm::dot(offset, right()), -glm::dot(offset, up())};
  return size.extent() / 2 + across * (focal_length(size) / depth);
}

glm::vec3 Camera::ray(Vec2 pixel, PixelSize size) const {
  const Vec2 slope = (pixel - size.extent() / 2) / focal_length(size);
  return glm::normalize(forward() + right() * slope.x - up() * slope.y);
}

std::optional<Vec2> Camera::ground_at(Vec2 pixel, PixelSize size) const {
  const glm::vec3 direction = ray(pixel, size);
  if (!(direction.y < 0)) return std::nullopt;
  const glm::vec3 start = -forward() * distance;
  const glm::vec3 hit = start - direction * (start.y / direction.y);
  return target + Vec2{hit.x, hit.z};
}

std::optional<Box> pixels_around(const Camera& camera, PixelSize size, Vec2 at, float radius, float bottom,
                                 float top) {
  const std::optional<Vec2> foot = camera.project({at.x, bottom, at.y}, size);
  const std::optional<Vec2> head = camera.project({at.x, top, at.y}, size);
  const std::optional<Vec2> side =
      camera.project(glm::vec3(at.x, bottom, at.y) + camera.right() * radius, size);
  if (!foot || !head || !side) return std::nullopt;
  const float reach = length(*side - *foot);
  return Box{min(*foot, *head) - Vec2{reach, reach / 2}, max(*foot, *head) + Vec2{reach, reach / 2}};
}

}  // namespace muster
