// Measures of a mesh that tell whether it is whole and the right way out, and a simple way to animate one.
#pragma once

#include <cmath>

#include <glm/geometric.hpp>

#include "muster/draw/model.hpp"

namespace support {

/// Negative if the mesh is inside out.
inline float volume_of(const muster::Mesh& mesh) {
  float volume = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto at = [&](int corner) { return mesh.vertices.at(mesh.indices[first + corner]).position; };
    volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
  }
  return volume;
}

/// Whether every normal has length 1, and lies on the side from which its triangle is anticlockwise.
inline bool normals_face_outward(const muster::Mesh& mesh) {
  for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
    const auto at = [&](int corner) {
      return mesh.vertices.at(mesh.indices[index / 3 * 3 + corner]).position;
    };
    const glm::vec3 normal = mesh.vertices.at(mesh.indices[index]).normal;
    const bool outward = glm::dot(normal, glm::cross(at(1) - at(0), at(2) - at(0))) > 0;
    if (!outward || std::abs(glm::length(normal) - 1) > 1e-4F) return false;
  }
  return true;
}

/// Binds every vertex to joint 1. Each clip lasts a second, and moves it evenly by that clip's offset.
inline muster::Mesh sliding(muster::Mesh mesh,
                            const std::vector<std::pair<std::string, glm::vec3>>& offsets) {
  std::vector<muster::ClipSource> sources;
  sources.reserve(offsets.size());
  for (const auto& clip : offsets) {
    sources.push_back({clip.first, 1, [&clip](float seconds, std::span<glm::mat4> joints) {
                         joints[1][3] = glm::vec4(clip.second * seconds, 1);
                       }});
  }
  for (muster::Vertex& vertex : mesh.vertices) vertex.joints[0] = 1;
  mesh.clips = {std::array{glm::mat4(1), glm::mat4(1)}, sources};
  return mesh;
}

}  // namespace support
