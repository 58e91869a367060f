#include "muster/gltf/gltf.hpp"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "muster/core/error.hpp"

#include "presentation/gltf/primitive.hpp"

namespace muster {
namespace gltf {
namespace {

constexpr std::size_t most_triangles = 1'000'000;
constexpr std::size_t most_morphed_triangles = 10'000'000;
constexpr std::size_t most_parts = 100'000;
constexpr float furthest = 1e15F;  // leaves room to square a distance

/// One use of a primitive.
struct Part {
  Json primitive;
  Json morph_weights;
  Binding binding;
};

/// Where a node's mesh is repeated, within the node.
std::vector<glm::dmat4> instances_of(Json node, Accessors& accessors) {
  const Json attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
  const std::array columns{accessors.find(attributes["TRANSLATION"], 3),
                           accessors.find(attributes["ROTATION"], 4), accessors.find(attributes["SCALE"], 3)};
  std::size_t count = 1;
  for (const Accessor* column : columns) count = column != nullptr ? column->size() : count;
  if (count > most_parts) fail_over_limit(most_parts, "primitives");
  std::vector<glm::dmat4> instances;
  for (std::size_t number = 0; number < count; ++number) {
    Placing placing;
    if (columns[0] != nullptr) placing.translation = columns[0]->get(number);
    if (columns[1] != nullptr) placing.rotation = columns[1]->get(number);
    if (columns[2] != nullptr) placing.scale = columns[2]->get(number);
    instances.push_back(placing.matrix());
  }
  return instances;
}

Binding binding_of(Json primitive, Json node, std::size_t index, Skeleton& skeleton) {
  if (node["skin"] && primitive["attributes"]["JOINTS_0"]) return skeleton.bind_skin(node["skin"]);
  return node ? skeleton.bind_rigid(index) : Binding{};
}

std::vector<Part> parts_of(Sources& sources, const NodeTree& tree, Skeleton& skeleton) {
  const Document& document = sources.document;
  std::vector<Part> parts;
  const auto add = [&](Json mesh, Json node, std::size_t index) {
    const Json primitives = mesh["primitives"];
    if (primitives.size() == 0) return;
    const Json weights = node["weights"] ? node["weights"] : mesh["weights"];
    for (const glm::dmat4& instance : instances_of(node, sources.accessors)) {
      if (parts.size() + primitives.size() > most_parts) fail_over_limit(most_parts, "primitives");
      for (std::size_t number = 0; number < primitives.size(); ++number) {
        Binding binding = binding_of(primitives[number], node, index, skeleton);
        binding.transform *= instance;
        parts.push_back({primitives[number], weights, binding});
      }
    }
  };
  if (tree.nodes.empty() && document["scenes"].size() == 0) {
    for (std::size_t mesh = 0; mesh < document["meshes"].size(); ++mesh)
      add(document["meshes"][mesh], {nullptr, "node"}, 0);
  }
  for (const std::size_t index : tree.order) {
    const Json node = document["nodes"][index];
    if (tree.nodes[index].in_scene && node["mesh"])
      add(document.item("meshes", node["mesh"], "mesh"), node, index);
  }
  return parts;
}

void check_range(const Mesh& mesh) {
  const auto in_range = [](const Vertex& vertex) { return glm::length(vertex.position) < furthest; };
  if (!std::ranges::all_of(mesh.vertices, in_range))
    throw FormatError("has a vertex that is not finite, or too far from the origin");
}

Mesh mesh_of(Document& document, std::vector<std::string>& warnings) {
  Sources sources{document, Accessors(document), Materials(document, warnings)};
  const NodeTree tree(document);
  Skeleton skeleton(document, tree, sources.accessors);
  const std::vector<Part> parts = parts_of(sources, tree, skeleton);
  const auto reader = [&](const Part& part) {
    return PrimitiveReader(sources, part.primitive, part.morph_weights, part.binding);
  };
  std::size_t triangles = 0;
  std::uint64_t morphed = 0;
  for (const Part& part : parts) {
    const PrimitiveReader counted = reader(part);
    if (counted.triangles() > most_triangles - triangles) fail_over_limit(most_triangles, "triangles");
    triangles += counted.triangles();
    morphed += std::max<std::uint64_t>(counted.triangles(), 1) * counted.morph_targets();
    if (morphed > most_morphed_triangles)
      fail_over_limit(most_morphed_triangles, "triangles times weighted morph targets");
  }

  Mesh mesh;
  for (const Part& part : parts) mesh.append(reader(part).read(), part.binding.transform);
  if (mesh.indices.empty())
    throw FormatError("has no triangles", "export a scene with at least one mesh of faces");
  check_range(mesh);
  mesh.materials = sources.materials.all();
  mesh.clips = skeleton.bake();
  if (mesh.clips.joints() == 1 && mesh.clips.clips().empty()) mesh.clips = {};
  if (mesh.clips.joints() == 0) return mesh;
  Mesh at_rest = mesh.posed();
  check_range(at_rest);
  return mesh.clips.clips().empty() ? std::move(at_rest) : std::move(mesh);
}

}  // namespace
}  // namespace gltf

Mesh read_gltf(const std::filesystem::path& path, std::vector<std::string>& warnings) {
  try {
    gltf::Document document(path);
    return gltf::mesh_of(document, warnings);
  } catch (const gltf::FormatError& error) {
    throw InputError(path.string(), error.what(), error.remedy);
  }
}

Mesh read_gltf(const std::filesystem::path& path) {
  std::vector<std::string> warnings;
  return read_gltf(path, warnings);
}

Mesh fitted(Mesh mesh, float height) {
  if (mesh.vertices.empty() || !std::isfinite(height) || height <= 0)
    misuse({"fitted needs a mesh with vertices, and a finite height above 0"});
  constexpr double flat = 1e-6;  // a mesh is flat if its height is under this share of its width
  const auto [low, high] = mesh.posed().bounds();
  const glm::dvec3 size = glm::dvec3(high) - glm::dvec3(low);
  const double width = glm::max(size.x, size.z);
  const double measure = size.y > width * flat ? size.y : width;
  const double scale = measure > 0 ? static_cast<double>(height) / measure : 1;
  const glm::dvec3 foot = glm::dvec3(low) + glm::dvec3(size.x / 2, 0, size.z / 2);
  for (Vertex& vertex : mesh.vertices) vertex.position = (glm::dvec3(vertex.position) - foot) * scale;
  mesh.clips = mesh.clips.transformed(glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(scale)), -foot));
  return mesh;
}

}  // namespace muster
