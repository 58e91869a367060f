// Cameras for 3D scenes: a perspective view of the ground, and two that the player moves. The world's y axis
// points up, and a Vec2 on the ground is (x, z).
#pragma once

#include <optional>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "muster/core/math.hpp"
#include "muster/input/input.hpp"

namespace muster {

/// Looks down at a point on the ground, with a level horizon. Angles are in radians.
struct Camera {
  Vec2 target{};               ///< appears at the centre of the picture
  float distance = 100;        ///< from the target to the eye; above 0
  float yaw = 0;               ///< at 0 the eye is on the target's +z side, at pi/2 on its +x side
  float pitch = 0.95F;         ///< how steeply it looks down: above 0, at most pi/2
  float field_of_view = 0.5F;  ///< from the top of the picture to the bottom; between 0 and pi

  /// Unit vectors into the picture, and along its sides.
  glm::vec3 forward() const;
  glm::vec3 right() const;
  glm::vec3 up() const;

  /// The camera's position.
  glm::vec3 eye() const;

  /// How many pixels a length of 1 covers, at a depth of 1.
  float focal_length(PixelSize size) const;

  /// From the world to OpenGL's clip space.
  glm::mat4 view_projection(PixelSize size) const;

  /// The pixel where a point appears, which may lie outside the picture. None if it is behind the eye.
  std::optional<Vec2> project(glm::vec3 point, PixelSize size) const;

  /// The unit direction from the eye through a pixel.
  glm::vec3 ray(Vec2 pixel, PixelSize size) const;

  /// Where that ray meets the ground. None above the horizon.
  std::optional<Vec2> ground_at(Vec2 pixel, PixelSize size) const;

  friend bool operator==(const Camera&, const Camera&) = default;
};

/// A Camera that the player moves over a field of ground. Dragging, Q and E orbit, and Home shows the whole
/// field again. Dragging with the right or middle button, WASD and the arrows pan. The wheel zooms toward the
/// cursor.
class OrbitCamera {
 public:
  /// Starts with all of `field` in view, turned whichever way fills the picture better. `height` is that of
  /// what stands on the field: it is in view too, and the closest zoom shows one thing of that height.
  OrbitCamera(Box field, PixelSize size, float height = 2);

  /// Call it once a frame. Until the player has moved the camera, it also keeps the field framed when the
  /// window changes size.
  void update(const Input& input);

  /// Brings a point of the field to the middle of the picture.
  void look_at(Vec2 point) { camera_.target = clamp(point, field_); }

  /// The same, from that distance, with low z at the top of the picture.
  void look_at(Vec2 point, float distance) {
    camera_ = {.target = clamp(point, field_), .distance = distance};
  }

  /// For `DrawList::camera`.
  const Camera& camera() const { return camera_; }

 private:
  void frame();
  void orbit(Vec2 pixels);
  void drag(Vec2 from, Vec2 to);
  void pan(const Input& input);
  void zoom(const Input& input);

  Box field_;
  PixelSize size_;
  float height_;
  Camera camera_;
  Camera framed_;
  float pending_zoom_ = 0;  // wheel notches that are still to take effect
};

/// The camera of a strategy game, which leaves the left and right buttons for selecting and ordering. The
/// window's edges, WASD, the arrows and dragging with the middle button pan. The rest is as for an
/// OrbitCamera.
class StrategyCamera : public OrbitCamera {
 public:
  using OrbitCamera::OrbitCamera;

  /// Call it once a frame.
  void update(const Input& input);

 private:
  bool mouse_has_moved_ = false;
};

/// The rectangle of pixels around an upright body that stands at a point of the ground, for picking it or
/// labelling it. None if it is behind the eye.
std::optional<Box> pixels_around(const Camera& camera, PixelSize size, Vec2 at, float radius, float bottom,
                                 float top);

}  // namespace muster
