#include "presentation/gltf/nodes.hpp"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

namespace muster::gltf {
namespace {

std::vector<std::size_t> indices_in(Json list, std::size_t count) {
  std::vector<std::size_t> indices(list.size());
  for (std::size_t number = 0; number < indices.size(); ++number)
    indices[number] = list[number].index(count, "node");
  return indices;
}

std::vector<std::size_t> without_a_parent(Json nodes) {
  std::vector<bool> is_child(nodes.size());
  for (std::size_t node = 0; node < is_child.size(); ++node) {
    for (const std::size_t child : indices_in(nodes[node]["children"], is_child.size()))
      is_child[child] = true;
  }
  std::vector<std::size_t> roots;
  for (std::size_t node = 0; node < is_child.size(); ++node) {
    if (!is_child[node]) roots.push_back(node);
  }
  if (roots.empty() && !is_child.empty()) throw FormatError("has nodes that form a cycle");
  return roots;
}

Node read_node(Json source) {
  Node node;
  node.placing = {source["translation"].numbers(node.placing.translation),
                  source["rotation"].numbers(node.placing.rotation),
                  source["scale"].numbers(node.placing.scale)};
  source["matrix"].read_numbers({&node.local[0][0], 16});
  node.local *= node.placing.matrix();
  return node;
}

}  // namespace

glm::dmat4 Placing::matrix() const {
  const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
  return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

NodeTree::NodeTree(const Document& document) : nodes(document["nodes"].size()) {
  const Json sources = document["nodes"];
  std::vector<bool> reached(nodes.size());
  const auto walk = [&](const std::vector<std::size_t>& roots, bool in_scene) {
    const auto reach = [&](std::size_t index, std::size_t parent) {
      if (reached[index] && !in_scene) return;
      if (reached[index]) throw FormatError(fmt::format("node {} is in a cycle, or has two parents", index));
      reached[index] = true;
      Node& node = nodes[index] = read_node(sources[index]);
      node.parent = parent;
      node.in_scene = in_scene;
      node.world = parent == Node::none ? node.local : nodes[parent].world * node.local;
      order.push_back(index);
    };
    std::size_t done = order.size();
    for (const std::size_t root : roots) reach(root, Node::none);
    for (; done < order.size(); ++done) {
      for (const std::size_t child : indices_in(sources[order[done]]["children"], nodes.size()))
        reach(child, order[done]);
    }
  };

  const std::vector<std::size_t> roots = without_a_parent(sources);
  const Json scenes = document["scenes"];
  const Json scene = document["scene"] && scenes.size() > 0
                         ? document.item("scenes", document["scene"], "scene")
                         : scenes[std::size_t{0}];
  walk(scene ? indices_in(scene["nodes"], nodes.size()) : roots, true);
  walk(roots, false);  // a skin's joints may lie outside the scene
}

}  // namespace muster::gltf
