#include "muster/draw/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "muster/core/error.hpp"

namespace muster {
namespace {

/// For each clip, bounds on how far it reaches from the y axis, and from the ground. A vertex stays among the
/// boxes that its joints carry.
std::vector<Vec2> extents_in_clips(const Mesh& mesh) {
  std::vector boxes(mesh.clips.joints(), Mesh().bounds());
  if (boxes.empty()) return {};
  for (const Vertex& vertex : mesh.vertices) {
    for (std::size_t one = 0; one < vertex.joints.size(); ++one) {
      if (vertex.weights[one] == 0) continue;
      auto& [low, high] = boxes[vertex.joints[one]];
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
  }
  std::vector<Vec2> extents;
  for (const AnimationClip& clip : mesh.clips.clips()) {
    Vec2& most = extents.emplace_back();
    std::size_t next = 0;
    for (const ClipSet::JointMatrix& matrix : mesh.clips.matrices().subspan(
             clip.first_frame * boxes.size(), (clip.intervals + 1) * boxes.size())) {
      const auto& [low, high] = boxes[next++ % boxes.size()];
      if (low.x > high.x) continue;
      const ClipSet::JointMatrix sizes(glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2]));
      const glm::vec3 corner =
          glm::abs(glm::vec4((low + high) / 2.F, 1) * matrix) + glm::vec4((high - low) / 2.F, 0) * sizes;
      most = max(most, {std::hypot(corner.x, corner.z), corner.y});
    }
  }
  return extents;
}

}  // namespace

Model::Model(Mesh only_level) : Model(std::vector<Mesh>{std::move(only_level)}) {}

Model::Model(std::vector<Mesh> levels) {
  if (levels.empty()) misuse({"a Model needs at least one mesh"});
  Data data{std::move(levels)};
  std::vector<ClipSet::JointMatrix> rest;
  data.levels.front().clips.pose({}, rest);
  for (Mesh& mesh : data.levels) {
    if (mesh.indices.empty() || mesh.indices.size() % 3 != 0 ||
        std::ranges::max(mesh.indices) >= mesh.vertices.size()) {
      misuse({"each mesh of a Model needs one or more whole triangles, made of its own vertices"});
    }
    mesh.clips = data.levels.front().clips;
    for (const Vertex& vertex : mesh.vertices) {
      const glm::vec3 at = vertex.posed(rest).position;
      if (!std::isfinite(at.x + at.y + at.z)) misuse({"the vertices of a Model must be finite"});
      data.radius = max(data.radius, std::hypot(at.x, at.z));
      data.height = max(data.height, at.y);
      data.reach = max(data.reach, std::hypot(at.x, at.y, at.z));
    }
  }
  data.clip_extents = extents_in_clips(data.levels.front());
  for (const Vec2 extents : data.clip_extents) data.reach = max(data.reach, length(extents));
  data_ = std::make_shared<const Data>(std::move(data));
}

Model Model::with_levels(FunctionRef<Mesh(int sides)> build) {
  std::vector<Mesh> levels;
  for (const int sides : {32, 20, 12, 8, 4}) levels.push_back(build(sides));
  return Model(std::move(levels));
}

}  // namespace muster
