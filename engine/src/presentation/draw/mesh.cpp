// Joining and posing meshes.
#include <algorithm>
#include <utility>

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "muster/core/error.hpp"
#include "muster/draw/model.hpp"

namespace muster {
namespace {

/// The cofactors turn normals as the inverse transpose does, and exist also for what is flattened.
template <class Matrix>
Matrix normal_matrix(const Matrix& linear) {
  const Matrix cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                         glm::cross(linear[0], linear[1]));
  return glm::dot(cofactors[0], linear[0]) < 0 ? -cofactors : cofactors;
}

template <class Vector>
glm::vec3 unit_or(Vector direction, glm::vec3 otherwise) {
  const auto length = glm::length(direction);
  return length > 0 ? glm::vec3(direction / length) : otherwise;
}

/// Where each of `more` is among `materials`, which gains those that it lacks.
std::vector<std::uint16_t> merge(std::vector<MeshMaterial>& materials, std::span<const MeshMaterial> more) {
  std::vector<std::uint16_t> places;
  for (const MeshMaterial& material : more) {
    const auto place = static_cast<std::size_t>(std::ranges::find(materials, material) - materials.begin());
    if (place == Vertex().material) misuse({"a Mesh can have at most 65,535 materials"});
    if (place == materials.size()) materials.push_back(material);
    places.push_back(static_cast<std::uint16_t>(place));
  }
  return places;
}

}  // namespace

Vertex Vertex::posed(std::span<const ClipSet::JointMatrix> matrices) const {
  if (matrices.empty()) return *this;
  ClipSet::JointMatrix skin(0);
  for (std::size_t one = 0; one < joints.size(); ++one) {
    if (weights[one] == 0) continue;
    if (joints[one] >= matrices.size()) misuse({"a vertex has a joint that its mesh's clips lack"});
    skin += matrices[joints[one]] * (static_cast<float>(weights[one]) / 255);
  }
  Vertex moved = *this;
  moved.position = glm::vec4(position, 1) * skin;
  moved.normal = unit_or(normal * normal_matrix(glm::mat3(skin)), normal);
  moved.joints = Vertex().joints;
  moved.weights = Vertex().weights;
  return moved;
}

const MeshMaterial& Mesh::material_at(std::size_t first_index) const {
  static const MeshMaterial plain;
  const std::size_t number = vertices[indices[first_index]].material;
  return number < materials.size() ? materials[number] : plain;
}

Mesh Mesh::posed(const ClipPlayback& playback) const {
  std::vector<ClipSet::JointMatrix> matrices;
  clips.pose(playback, matrices);
  Mesh still = *this;
  still.clips = {};
  for (Vertex& vertex : still.vertices) vertex = vertex.posed(matrices);
  return still;
}

std::array<glm::vec3, 2> Mesh::bounds() const {
  std::array corners{glm::vec3(detail::infinity), glm::vec3(-detail::infinity)};
  for (const Vertex& vertex : vertices)
    corners = {glm::min(corners[0], vertex.position), glm::max(corners[1], vertex.position)};
  return corners;
}

Mesh& Mesh::append(const Mesh& part, const glm::mat4& transform, Color paint) {
  const glm::dmat3 linear(transform);
  const double volume = glm::determinant(linear);
  const bool moves = part.clips.joints() > 0 && volume != 0 &&
                     (clips.joints() == 0 || (clips == part.clips && transform == glm::mat4(1)));
  Mesh placed = moves ? part : part.posed();  // a copy, since `part` may be this mesh
  if (moves) clips = placed.clips.transformed(transform);
  error = max(error, placed.error * static_cast<float>(std::cbrt(std::abs(volume))));

  const std::vector<std::uint16_t> material_places = merge(materials, placed.materials);
  const glm::dmat3 turn = normal_matrix(linear);
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (Vertex vertex : placed.vertices) {
    vertex.position = transform * glm::vec4(vertex.position, 1);
    vertex.normal = unit_or(turn * glm::dvec3(vertex.normal), vertex.normal);
    if (paint != unpainted) vertex.paint = paint;
    if (vertex.material < material_places.size()) vertex.material = material_places[vertex.material];
    vertices.push_back(vertex);
  }
  for (std::size_t corner = 0; volume < 0 && corner + 2 < placed.indices.size(); corner += 3) {
    std::swap(placed.indices[corner + 1], placed.indices[corner + 2]);
  }
  for (const std::uint32_t index : placed.indices) indices.push_back(first + index);
  return *this;
}

Mesh& Mesh::append(const Mesh& part, glm::vec3 offset, Color paint) {
  return append(part, glm::translate(glm::mat4(1), offset), paint);
}

}  // namespace muster
