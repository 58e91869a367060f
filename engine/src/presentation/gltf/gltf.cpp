#include "muster/gltf/gltf.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_map>

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "muster/core/error.hpp"

#include "presentation/gltf/accessor.hpp"
#include "presentation/gltf/paint.hpp"

namespace muster {
namespace gltf {
namespace {

constexpr std::size_t most_triangles = 1'000'000;
constexpr std::size_t most_parts = 100'000;
constexpr float furthest = 1e15F;  // leaves room to square a distance

/// One use of a primitive.
struct Part {
  const tinygltf::Primitive* primitive;
  glm::mat4 transform;
  Material material;
};

glm::dmat4 transform_of(const tinygltf::Node& node) {
  const auto has = [](const std::vector<double>& numbers, std::size_t count) {
    if (!numbers.empty() && numbers.size() != count)
      throw FormatError("has a node whose transform has too many or too few numbers");
    return !numbers.empty();
  };
  glm::dmat4 transform(1);
  if (has(node.matrix, 16)) {
    for (int index = 0; index < 16; ++index) transform[index / 4][index % 4] = node.matrix[index];
  }
  if (const auto& by = node.translation; has(by, 3))
    transform = glm::translate(transform, {by[0], by[1], by[2]});
  if (const auto& by = node.rotation; has(by, 4))
    transform *= glm::mat4_cast(glm::normalize(glm::dquat(by[3], by[0], by[1], by[2])));
  if (const auto& by = node.scale; has(by, 3)) transform = glm::scale(transform, {by[0], by[1], by[2]});
  return transform;
}

/// Those of the file's scene or, if it has none, every node without a parent.
std::vector<int> roots_of(const tinygltf::Model& document) {
  if (!document.scenes.empty())
    return item(document.scenes, std::max(document.defaultScene, 0), "scene").nodes;
  std::vector<bool> is_child(document.nodes.size());
  for (const tinygltf::Node& node : document.nodes) {
    for (const int child : node.children) {
      item(document.nodes, child, "node");
      is_child[child] = true;
    }
  }
  std::vector<int> roots;
  for (int node = 0; node < std::ssize(is_child); ++node) {
    if (!is_child[node]) roots.push_back(node);
  }
  if (roots.empty() && !is_child.empty()) throw FormatError("has nodes that form a cycle");
  return roots;
}

std::vector<Part> parts_of(const tinygltf::Model& document) {
  std::vector<Part> parts;
  const auto add = [&](const tinygltf::Mesh& mesh, const glm::dmat4& transform) {
    if (parts.size() + mesh.primitives.size() > most_parts) fail_over_limit(most_parts, "primitives");
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      parts.push_back({&primitive, glm::mat4(transform), Material(document, primitive.material)});
    }
  };
  if (document.nodes.empty() && document.scenes.empty()) {
    for (const tinygltf::Mesh& mesh : document.meshes) add(mesh, glm::dmat4(1));
  }

  std::vector<bool> reached(document.nodes.size());
  std::vector<std::pair<int, glm::dmat4>> queue;
  const auto reach = [&](int index, const glm::dmat4& parent) {
    const tinygltf::Node& node = item(document.nodes, index, "node");
    if (reached[index]) throw FormatError(fmt::format("node {} is in a cycle, or has two parents", index));
    reached[index] = true;
    queue.emplace_back(index, parent * transform_of(node));
  };
  for (const int root : roots_of(document)) reach(root, glm::dmat4(1));
  for (std::size_t done = 0; done < queue.size();) {
    const auto [index, transform] = queue[done++];
    const tinygltf::Node& node = document.nodes[index];
    if (node.mesh != -1) add(item(document.meshes, node.mesh, "mesh"), transform);
    for (const int child : node.children) reach(child, transform);
  }
  return parts;
}

/// Reads one primitive, in its own coordinates.
class PartReader {
 public:
  PartReader(const Part& part, Accessors& accessors, TextureSampler& sampler)
      : primitive_(*part.primitive), material_(part.material), accessors_(accessors), sampler_(sampler) {
    const int mode = primitive_.mode;
    if (mode < TINYGLTF_MODE_TRIANGLES || mode > TINYGLTF_MODE_TRIANGLE_FAN) return;
    positions_ = attribute("POSITION", 3);
    normals_ = attribute("NORMAL", 3);
    if (material_.painted) colors_ = attribute("COLOR_0", 3);
    if (material_.image != -1) coordinates_ = attribute(fmt::format("TEXCOORD_{}", material_.coordinates), 2);
    if (primitive_.indices == -1) return;
    indices_ = &accessors[primitive_.indices];
    if (!indices_->holds_indices()) throw FormatError("has indices that are not unsigned integers");
  }

  std::size_t triangles() const {
    if (positions_ == nullptr) return 0;
    const std::size_t corners = (indices_ != nullptr ? indices_ : positions_)->size();
    return primitive_.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
  }

  Mesh read() {
    Mesh mesh;
    std::unordered_map<std::size_t, std::uint32_t> shared;
    for (std::size_t triangle = 0; triangle < triangles(); ++triangle) {
      const std::array<std::size_t, 3> corners = corners_of(triangle);
      const glm::dvec3 first = (*positions_)[corners[0]];
      const glm::dvec3 face =
          glm::cross((*positions_)[corners[1]] - first, (*positions_)[corners[2]] - first);
      if (glm::length(face) == 0) continue;

      for (const std::size_t corner : corners) {
        // Without a normal of its own a vertex takes its triangle's, and so cannot be shared.
        const glm::dvec3 normal = normals_ != nullptr ? (*normals_)[corner] : glm::dvec3(0);
        const bool smooth = glm::length(normal) > 0;
        const auto next = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.indices.push_back(smooth ? shared.try_emplace(corner, next).first->second : next);
        if (mesh.indices.back() != next) continue;
        mesh.vertices.push_back({glm::vec3((*positions_)[corner]),
                                 glm::vec3(glm::normalize(smooth ? normal : face)), paint_at(corner)});
      }
    }
    return mesh;
  }

 private:
  const Accessor* attribute(const std::string& name, int components) {
    const auto found = primitive_.attributes.find(name);
    if (found == primitive_.attributes.end()) return nullptr;
    const Accessor& accessor = accessors_[found->second];
    if (accessor.components() < components)
      throw FormatError(fmt::format("has a {} with too few components", name));
    return &accessor;
  }

  std::array<std::size_t, 3> corners_of(std::size_t triangle) const {
    std::array corners{3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
    if (primitive_.mode == TINYGLTF_MODE_TRIANGLE_FAN) corners = {0, triangle + 1, triangle + 2};
    if (primitive_.mode == TINYGLTF_MODE_TRIANGLE_STRIP)
      corners = {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
    if (indices_ != nullptr) {
      for (std::size_t& corner : corners) corner = static_cast<std::size_t>((*indices_)[corner].x);
    }
    return corners;
  }

  Color paint_at(std::size_t vertex) {
    if (!material_.painted) return unpainted;
    glm::dvec3 color = material_.factor;
    if (colors_ != nullptr) color *= (*colors_)[vertex];
    if (coordinates_ != nullptr) color *= sampler_.sample(material_, glm::dvec2((*coordinates_)[vertex]));
    return paint_of(color);
  }

  const tinygltf::Primitive& primitive_;
  const Material& material_;
  Accessors& accessors_;
  TextureSampler& sampler_;
  const Accessor* positions_ = nullptr;
  const Accessor* normals_ = nullptr;
  const Accessor* colors_ = nullptr;
  const Accessor* coordinates_ = nullptr;
  const Accessor* indices_ = nullptr;
};

Mesh mesh_of(const tinygltf::Model& document) {
  const std::vector<Part> parts = parts_of(document);
  Accessors accessors(document);
  TextureSampler sampler(document);
  std::multimap<int, const Part*> by_image;
  std::size_t triangles = 0;
  for (const Part& part : parts) {
    const std::size_t more = PartReader(part, accessors, sampler).triangles();
    if (more > most_triangles - triangles) fail_over_limit(most_triangles, "triangles");
    triangles += more;
    by_image.emplace(part.material.image, &part);
  }

  Mesh mesh;
  for (const auto& [image, part] : by_image)
    mesh.append(PartReader(*part, accessors, sampler).read(), part->transform);
  if (mesh.indices.empty())
    throw FormatError("has no triangles", "export a scene with at least one mesh of faces");
  const auto in_range = [](const Vertex& vertex) { return glm::length(vertex.position) < furthest; };
  if (!std::ranges::all_of(mesh.vertices, in_range))
    throw FormatError("has a vertex that is not finite, or too far from the origin");
  return mesh;
}

}  // namespace
}  // namespace gltf

Mesh read_gltf(const std::filesystem::path& path) {
  try {
    return gltf::mesh_of(gltf::load_document(path));
  } catch (const gltf::FormatError& error) {
    throw InputError(path.string(), error.what(), error.remedy);
  }
}

}  // namespace muster
