// What every stage of drawing derives from a frame's camera and sun.
#pragma once

#include <cstddef>

#include <glm/vec3.hpp>

#include "muster/draw/draw_list.hpp"

namespace muster::rendering {

// While a picture is being made, a pixel's alpha holds how high above the ground the surface is that it
// shows. Of two surfaces on a ray that points down, the higher is the nearer, so this serves the processor as
// a depth buffer at no cost in memory. Bare ground and sky are 0.
constexpr int shadow_height = 1;
constexpr int lowest_body_height = 2;
constexpr int highest_height = 255;

// What a shadow multiplies the ground by.
constexpr float shadow_brightness = 0.66F;

struct Viewpoint {
  // It refers to the list's ground. `height_scale_before` is kept if it will do, since another makes all
  // impostors useless. Throws Misuse if the camera or the sun is out of range.
  Viewpoint(const DrawList& list, PixelSize picture, float height_scale_before = 0);

  // Whether a ball may reach into view. Its middle is measured from the camera's target.
  bool may_see(glm::vec3 offset, float radius) const;

  // Whether the hills hide a point that is so high above the ground. Ask only if `hills_can_hide`.
  bool is_behind_hill(Vec2 at, float height) const;

  // A height in the world, as alpha holds it.
  float stored_height(float height) const {
    return clamp(lowest_body_height + height * height_scale, lowest_body_height, highest_height);
  }

  Camera camera;
  PixelSize size;
  glm::vec3 right;
  glm::vec3 up;
  glm::vec3 forward;
  float focal_length;
  float eye_height;      // above y = 0
  glm::vec3 to_sun{0};   // of length 1
  glm::vec3 halfway{0};  // the normal that mirrors the sun into the eye
  Vec2 shadow_slant;     // how far the shadow of a point falls from under it, for each unit of height
  float height_scale = 0;

  const Ground* ground;
  bool has_hills;
  bool has_fog;
  bool hills_can_hide = false;  // whether any slope is steeper than a ray in view
};

// The length of a model that, in pixels, is called its size on screen.
inline float extent_of(const Model& model) {
  constexpr float least = 1e-6F;
  return max(max(model.height(), 2 * model.radius()), least);
}

// The level of `model` for that size on screen: the finest with at most `triangles`, or else the coarsest. A
// finer one is taken where that would stray by over `pixels` from the model's shape.
std::size_t level_for(const Model& model, float size, float triangles, float pixels);

// The distance between two corners of the hills.
Vec2 hill_cell(const Ground& ground);

}  // namespace muster::rendering
