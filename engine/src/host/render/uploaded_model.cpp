#include "host/render/uploaded_model.hpp"

#include <algorithm>
#include <numeric>

namespace muster::rendering {

UploadedMesh::UploadedMesh(const Mesh& mesh) {
  std::vector<std::size_t> triangles(mesh.indices.size() / 3);
  std::iota(triangles.begin(), triangles.end(), 0);
  std::ranges::stable_sort(triangles, {}, [&](std::size_t triangle) {
    return mesh.vertices[mesh.indices[3 * triangle]].material;
  });
  std::vector<std::uint32_t> sorted;
  for (const std::size_t triangle : triangles) {
    const MeshMaterial* material = &mesh.material_at(3 * triangle);
    if (runs.empty() || runs.back().material != material) runs.push_back({material, sorted.size(), 0});
    runs.back().index_count += 3;
    std::copy_n(&mesh.indices[3 * triangle], 3, std::back_inserter(sorted));
  }

  using namespace mesh_input;
  glBindVertexArray(layout.name());
  fill_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices, sorted, GL_STATIC_DRAW);
  fill_buffer<Vertex>(GL_ARRAY_BUFFER, vertices, mesh.vertices, GL_STATIC_DRAW);
  static_assert(offsetof(Vertex, emissive_uv) == offsetof(Vertex, uv) + sizeof(Vec2));
  set_attribute(position, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  set_attribute(normal, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
  set_attribute(paint, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, paint));
  set_attribute(uvs, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
  set_attribute(joints, 4, GL_UNSIGNED_SHORT, sizeof(Vertex), offsetof(Vertex, joints));
  set_attribute(weights, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, weights));
  set_attribute(opacity, 1, GL_UNSIGNED_SHORT, sizeof(Vertex), offsetof(Vertex, opacity));
  for (const GLuint each : {at_and_facing, color, frames, tumble, scale_and_lift})
    glVertexAttribDivisor(each, 1);
}

UploadedModel::UploadedModel(const Model& model) : levels(model.levels().begin(), model.levels().end()) {
  const std::span<const ClipSet::JointMatrix> matrices = model.clips().matrices();
  if (matrices.empty()) return;

  // A matrix is three texels. With so many in a row, the most that a ClipSet has fit in 2,048 by 2,048.
  constexpr int in_a_row = 512;
  const auto whole_rows = static_cast<int>(matrices.size() / in_a_row);
  const auto rest = static_cast<int>(matrices.size() % in_a_row);
  const ActiveUnit active(TextureUnit::joints);
  bind_texture(joint_rows.emplace(ObjectKind::texture), GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * in_a_row, whole_rows + 1, 0, GL_RGBA, GL_FLOAT, nullptr);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 3 * in_a_row, whole_rows, GL_RGBA, GL_FLOAT, matrices.data());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_rows, 3 * rest, 1, GL_RGBA, GL_FLOAT,
                  matrices.last(rest).data());
}

}  // namespace muster::rendering
