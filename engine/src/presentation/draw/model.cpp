#include "muster/draw/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "muster/core/error.hpp"

namespace muster {

Model::Model(Mesh only_level) : Model(std::vector<Mesh>{std::move(only_level)}) {}

Model::Model(std::vector<Mesh> levels) {
  if (levels.empty()) misuse({"a Model needs at least one mesh"});
  Data data{std::move(levels)};
  for (const Mesh& mesh : data.levels) {
    if (mesh.indices.empty() || mesh.indices.size() % 3 != 0 ||
        std::ranges::max(mesh.indices) >= mesh.vertices.size()) {
      misuse({"each mesh of a Model needs one or more whole triangles, made of its own vertices"});
    }
    for (const Vertex& vertex : mesh.vertices) {
      const glm::vec3 at = vertex.position;
      if (!std::isfinite(at.x + at.y + at.z)) misuse({"the vertices of a Model must be finite"});
      data.radius = max(data.radius, std::hypot(at.x, at.z));
      data.height = max(data.height, at.y);
      data.reach = max(data.reach, std::hypot(at.x, at.y, at.z));
    }
  }
  data_ = std::make_shared<const Data>(std::move(data));
}

Model Model::with_levels(FunctionRef<Mesh(int sides)> build) {
  std::vector<Mesh> levels;
  for (const int sides : {32, 20, 12, 8, 4}) levels.push_back(build(sides));
  return Model(std::move(levels));
}

}  // namespace muster
