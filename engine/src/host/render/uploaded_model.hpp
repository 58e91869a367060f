// A model's vertices, triangles and joints, as OpenGL holds them.
#pragma once

#include <optional>
#include <vector>

#include "muster/draw/model.hpp"

#include "host/render/gl.hpp"

namespace muster::rendering {

// The inputs of shaders/mesh.glsl.
namespace mesh_input {
enum : GLuint {
  position,
  normal,
  paint,
  uvs,
  joints,
  weights,
  opacity,
  at_and_facing,
  color,
  frames,
  tumble,
  scale_and_lift
};
}  // namespace mesh_input

struct UploadedMesh {
  // The triangles of one material.
  struct Run {
    const MeshMaterial* material;
    std::size_t first_index;
    GLsizei index_count;
  };

  // It refers to the mesh's materials.
  explicit UploadedMesh(const Mesh& mesh);

  Object layout{ObjectKind::vertex_array};
  Object vertices{ObjectKind::buffer};
  Object indices{ObjectKind::buffer};
  std::vector<Run> runs;
};

struct UploadedModel {
  explicit UploadedModel(const Model& model);

  std::vector<UploadedMesh> levels;
  std::optional<Object> joint_rows;  // a texture
};

}  // namespace muster::rendering
