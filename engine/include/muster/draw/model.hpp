// Triangle meshes, simple shapes to build them from, and models: one thing at several levels of detail.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "muster/core/function_ref.hpp"
#include "muster/draw/clips.hpp"
#include "muster/draw/color.hpp"
#include "muster/draw/material.hpp"

namespace muster {

/// Paint that leaves a surface in the colour of its instance.
inline constexpr Color unpainted{0, 0, 0, 0};

/// A corner of a mesh's triangles.
struct Vertex {
  glm::vec3 position{0};
  glm::vec3 normal{0, 1, 0};  ///< of length 1
  Color paint = unpainted;    ///< lies over the instance's colour, which shows through by its transparency
  Vec2 uv = {};               ///< in its material's texture
  Vec2 emissive_uv = {};
  std::array<std::uint16_t, 4> joints = {};     ///< of the mesh's clips, which move it
  std::array<std::uint8_t, 4> weights = {255};  ///< of those joints; they add up to 255
  std::uint16_t material = 0xffff;              ///< among the mesh's; past the last, it has only its paint
  std::uint16_t opacity = 0xffff;               ///< for its material's `alpha_cutoff`

  /// Where those joints take it. With no joints, it stays.
  Vertex posed(std::span<const ClipSet::JointMatrix> matrices) const;
};

/// Indexed triangles. Make a Model of them to draw them.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;  ///< three a triangle, anticlockwise seen from outside
  std::vector<MeshMaterial> materials = {};
  ClipSet clips = {};
  float error = 0;  ///< How far a simpler level strays from the finest. It is drawn only where that is small.

  /// The material of the triangle whose indices start there.
  const MeshMaterial& material_at(std::size_t first_index) const;

  /// A still copy, as it is in that playback. The vertices of an animated mesh are where its joints were
  /// bound to it, which may not be its rest pose.
  Mesh posed(const ClipPlayback& playback = {}) const;

  /// The lowest and the highest corner of the box around its vertices.
  std::array<glm::vec3, 2> bounds() const;

  /// Adds a transformed copy of `part`. Unless `paint` is `unpainted`, it replaces the part's own. A mesh
  /// with no clips takes the part's. If it has others, the part stays in its rest pose.
  Mesh& append(const Mesh& part, const glm::mat4& transform, Color paint = unpainted);

  /// The same, only moved.
  Mesh& append(const Mesh& part, glm::vec3 offset, Color paint = unpainted);
};

// Each shape is unpainted, is centred on the y axis and stands on y = 0. `sides` is at least 3.

/// A box of that width, height and depth.
Mesh box_mesh(glm::vec3 size);

/// `length` is that of the cylinder between the caps.
Mesh capsule_mesh(float radius, float length, int sides);

/// A sphere with `sides` segments around its equator.
Mesh sphere_mesh(float radius, int sides);

/// Pointed when `top_radius` is 0, a cylinder when the radii are equal.
Mesh cone_mesh(float bottom_radius, float top_radius, float height, int sides);

/// A mesh that can be drawn, at one or more levels of detail. It stands on y = 0 and faces +z. It never
/// changes, and copies share their data. Make it once and keep it: the renderer prepares each new model
/// before drawing it.
class Model {
 public:
  /// A model with one level of detail.
  explicit Model(Mesh only_level);

  /// `levels` run from the finest to the coarsest. Each has at least one triangle, and all move by the clips
  /// of the first.
  explicit Model(std::vector<Mesh> levels);

  /// Makes the levels by calling `build` with fewer and fewer sides for its round shapes.
  static Model with_levels(FunctionRef<Mesh(int sides)> build);

  /// From the finest to the coarsest.
  std::span<const Mesh> levels() const { return data_->levels; }

  /// What an instance's `animation` chooses from.
  const ClipSet& clips() const { return data_->levels.front().clips; }

  /// The furthest that it reaches at rest from the y axis, and above the ground.
  float radius() const { return data_->radius; }
  float height() const { return data_->height; }

  /// Bounds on the same two throughout a clip, as x and y.
  Vec2 extents_in(ClipNumber clip) const {
    return clip < data_->clip_extents.size() ? data_->clip_extents[clip] : Vec2{radius(), height()};
  }

  /// The furthest that it reaches from its origin, in any direction and any pose.
  float reach() const { return data_->reach; }

  /// Whether they are copies of one model.
  friend bool operator==(const Model&, const Model&) = default;

 private:
  struct Data {
    std::vector<Mesh> levels;
    float radius = 0;
    float height = 0;
    float reach = 0;
    std::vector<Vec2> clip_extents = {};
  };

  std::shared_ptr<const Data> data_;
};

}  // namespace muster
