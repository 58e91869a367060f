// Makes a mesh from elsewhere fit a game: its size and place, and its levels of detail.
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include "muster/core/error.hpp"
#include "muster/gltf/gltf.hpp"

namespace muster {
namespace {

constexpr double flat = 1e-6;  // a mesh is flat if its height is under this share of its width
constexpr std::size_t reduction = 3;
constexpr std::size_t fewest_triangles = 64;  // to aim for
constexpr float least_agreement = 0.6F;       // between the normals of a vertex and its triangle

/// Shares the vertices that are exactly alike.
Mesh welded(const std::vector<Vertex>& corners) {
  static_assert(sizeof(Vertex) == 2 * sizeof(glm::vec3) + sizeof(Color), "vertices are compared as bytes");
  Mesh mesh;
  if (corners.empty()) return mesh;
  mesh.indices.resize(corners.size());
  mesh.vertices.resize(meshopt_generateVertexRemap(mesh.indices.data(), nullptr, corners.size(),
                                                   corners.data(), corners.size(), sizeof(Vertex)));
  meshopt_remapVertexBuffer(mesh.vertices.data(), corners.data(), corners.size(), sizeof(Vertex),
                            mesh.indices.data());
  return mesh;
}

/// Clusters vertices, which unlike collapsing edges also works on loose triangles and on many small parts.
Mesh simplified(const Mesh& mesh, std::size_t triangles) {
  std::vector<std::uint32_t> indices(mesh.indices.size());
  indices.resize(meshopt_simplifySloppy(indices.data(), mesh.indices.data(), mesh.indices.size(),
                                        &mesh.vertices[0].position.x, mesh.vertices.size(), sizeof(Vertex),
                                        3 * triangles, 1, nullptr));
  std::vector<Vertex> corners;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto at = [&](std::size_t corner) {
      return glm::dvec3(mesh.vertices[indices[first + corner]].position);
    };
    const glm::dvec3 across = glm::cross(at(1) - at(0), at(2) - at(0));
    if (glm::length(across) == 0) continue;
    const glm::vec3 face(glm::normalize(across));
    for (std::size_t corner = 0; corner < 3; ++corner) {
      // The vertex that stands for a cluster may come from its far side.
      Vertex& vertex = corners.emplace_back(mesh.vertices[indices[first + corner]]);
      if (glm::dot(vertex.normal, face) < least_agreement) vertex.normal = face;
    }
  }
  return welded(corners);
}

}  // namespace

Mesh fitted(Mesh mesh, float height) {
  if (mesh.vertices.empty() || !std::isfinite(height) || height <= 0)
    misuse({"fitted needs a mesh with vertices, and a finite height above 0"});
  glm::dvec3 low(mesh.vertices.front().position);
  glm::dvec3 high = low;
  for (const Vertex& vertex : mesh.vertices) {
    low = glm::min(low, glm::dvec3(vertex.position));
    high = glm::max(high, glm::dvec3(vertex.position));
  }
  const glm::dvec3 size = high - low;
  const double width = glm::max(size.x, size.z);
  const double measure = size.y > width * flat ? size.y : width;
  const double scale = measure > 0 ? static_cast<double>(height) / measure : 1;
  const glm::dvec3 foot(low.x + size.x / 2, low.y, low.z + size.z / 2);
  for (Vertex& vertex : mesh.vertices)
    vertex.position = glm::vec3((glm::dvec3(vertex.position) - foot) * scale);
  return mesh;
}

Model with_simpler_levels(Mesh mesh) {
  const Model checked(std::move(mesh));
  const Mesh& finest = checked.levels().front();
  std::vector<Mesh> levels{finest};
  for (;;) {
    const std::size_t triangles = levels.back().indices.size() / 3 / reduction;
    if (triangles < fewest_triangles) break;
    Mesh level = simplified(finest, triangles);
    if (level.indices.empty() || level.indices.size() > 3 * triangles) break;
    levels.push_back(std::move(level));
  }
  return Model(std::move(levels));
}

}  // namespace muster
