// The cameras that the player orbits, pans and zooms.
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

#include "muster/core/error.hpp"
#include "muster/draw/camera.hpp"

namespace muster {
namespace {

constexpr float picture_filled = 0.95F;
constexpr float lowest_pitch = 0.35F;  // keeps the horizon out of the picture
constexpr float highest_pitch = 1.5F;
constexpr float closest_in_heights = 4;
constexpr float furthest_in_framings = 2;
constexpr float radians_per_pixel = 0.005F;
constexpr float turn_pixels_per_second = 300;
constexpr float pan_distances_per_second = 0.6F;
constexpr float zoom_per_notch = 0.8F;
constexpr float zoom_seconds = 0.05F;     // the time constant with which a notch takes effect
constexpr float negligible_zoom = 0.02F;  // in notches
constexpr float longest_step_seconds = 0.1F;

/// The closest camera with this yaw that shows the field, from the ground up to `height`.
Camera framing(Box field, PixelSize size, float height, float yaw) {
  Camera camera{.yaw = yaw};
  const Vec2 slope = size.extent() / 2 * picture_filled / camera.focal_length(size);
  const glm::vec3 forward = camera.forward();
  const glm::vec3 up = camera.up();

  // Each side of the view is a plane through the eye. Slide each until it touches a corner of the field.
  float side = std::numeric_limits<float>::lowest();
  float top = side;
  float bottom = side;
  const Vec2 half = field.size() / 2;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::vec3 point((corner & 1) != 0 ? half.x : -half.x, (corner & 2) != 0 ? height : 0,
                          (corner & 4) != 0 ? half.y : -half.y);
    const float depth = glm::dot(point, forward);
    side = max(side, glm::dot(point, camera.right()) - slope.x * depth);
    top = max(top, glm::dot(point, up) - slope.y * depth);
    bottom = max(bottom, -glm::dot(point, up) - slope.y * depth);
  }
  const float back = max(side / slope.x, (top + bottom) / 2 / slope.y);
  const glm::vec3 eye = up * ((top - bottom) / 2) - forward * back;

  camera.distance = -eye.y / forward.y;
  const glm::vec3 target = eye + forward * camera.distance;
  camera.target = field.centre() + Vec2{target.x, target.z};
  return camera;
}

}  // namespace

OrbitCamera::OrbitCamera(Box field, PixelSize size, float height)
    : field_(field), size_(size), height_(height) {
  const bool finite = std::isfinite(field.size().x + field.size().y + height);
  if (!finite || field.empty() || !(height > 0) || size.width < 1 || size.height < 1) {
    misuse(
        {"an OrbitCamera needs a finite field that is not empty, and a height and a picture size above 0"});
  }
  frame();
  camera_ = framed_;
}

void OrbitCamera::frame() {
  const Camera along_z = framing(field_, size_, height_, 0);
  const Camera along_x = framing(field_, size_, height_, -pi / 2);
  constexpr float worth_turning = 0.99F;
  framed_ = along_x.distance < along_z.distance * worth_turning ? along_x : along_z;
}

void OrbitCamera::update(const Input& input) {
  if (input.size != size_ && input.size.width > 0 && input.size.height > 0) {
    const bool untouched = camera_ == framed_;
    size_ = input.size;
    frame();
    if (untouched) camera_ = framed_;
  }

  // The mouse's movement in the frame of a press may have come before the press, so it does not count.
  const auto dragging = [&](Button button) { return input.held(button) && !input.pressed(button); };
  if (dragging(Button::right) || dragging(Button::middle)) {
    drag(input.mouse - input.mouse_moved, input.mouse);
  } else if (dragging(Button::left)) {
    orbit(input.mouse_moved);
  }
  const float turn = (input.held(standard_actions::turn_left) ? 1.F : 0) -
                     (input.held(standard_actions::turn_right) ? 1.F : 0);
  if (turn != 0) orbit({turn * turn_pixels_per_second * min(input.seconds, longest_step_seconds), 0});
  if (input.pressed(Key::home)) camera_ = framed_;
  pan(input);
  zoom(input);

  // The margin lets something tall at the very edge be brought to the middle of the picture.
  const Box reach = enclosing(field_.grown(2 * height_), {framed_.target, framed_.target});
  camera_.target = clamp(camera_.target, reach);
}

void OrbitCamera::orbit(Vec2 pixels) {
  camera_.yaw = std::remainder(camera_.yaw - pixels.x * radians_per_pixel, 2 * pi);
  camera_.pitch = clamp(camera_.pitch + pixels.y * radians_per_pixel, lowest_pitch, highest_pitch);
}

void OrbitCamera::drag(Vec2 from, Vec2 to) {
  const auto grabbed = camera_.ground_at(from, size_);
  const auto reached = camera_.ground_at(to, size_);
  if (grabbed && reached) camera_.target += *grabbed - *reached;
}

void OrbitCamera::pan(const Input& input) {
  const Vec2 right{camera_.right().x, camera_.right().z};
  const Vec2 ahead{right.y, -right.x};
  const Vec2 heading = right * input.direction().x - ahead * input.direction().y;
  const float seconds = min(input.seconds, longest_step_seconds);
  camera_.target += heading * (camera_.distance * pan_distances_per_second * seconds);
}

void OrbitCamera::zoom(const Input& input) {
  pending_zoom_ += input.wheel;
  if (pending_zoom_ == 0) return;
  const bool nearly_there = std::abs(pending_zoom_) < negligible_zoom;
  const float notches = pending_zoom_ * (nearly_there ? 1 : 1 - std::exp(-input.seconds / zoom_seconds));
  pending_zoom_ -= notches;

  const float closest = min(height_ * closest_in_heights, framed_.distance);
  const float furthest = framed_.distance * furthest_in_framings;
  const float distance = clamp(camera_.distance * std::pow(zoom_per_notch, notches), closest, furthest);
  if (const auto cursor = camera_.ground_at(input.mouse, size_)) {
    camera_.target = lerp(camera_.target, *cursor, 1 - distance / camera_.distance);
  }
  camera_.distance = distance;
}

void StrategyCamera::update(const Input& input) {
  constexpr float edge_pixels = 4;
  Input left_over = input;
  left_over.forget(Button::left);
  left_over.forget(Button::right);

  // Until it moves, a mouse may only seem to be in the corner.
  mouse_has_moved_ = mouse_has_moved_ || input.mouse_moved != Vec2{};
  const Box window{{}, input.size.extent()};
  if (mouse_has_moved_ && window.contains(input.mouse) && !input.held(Button::middle)) {
    const Box inner = window.grown(-edge_pixels);
    if (input.mouse.x < inner.low.x) left_over.set(Key::left, true);
    if (input.mouse.x >= inner.high.x) left_over.set(Key::right, true);
    if (input.mouse.y < inner.low.y) left_over.set(Key::up, true);
    if (input.mouse.y >= inner.high.y) left_over.set(Key::down, true);
  }
  OrbitCamera::update(left_over);
}

}  // namespace muster
