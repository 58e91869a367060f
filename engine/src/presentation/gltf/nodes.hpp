// The tree of a glTF file's nodes.
#pragma once

#include <vector>

#include <glm/gtc/quaternion.hpp>

#include "presentation/gltf/document.hpp"

namespace muster::gltf {

struct Placing {
  glm::dvec3 translation{0};
  glm::dvec4 rotation{0, 0, 0, 1};  ///< A quaternion, with w last.
  glm::dvec3 scale{1};

  glm::dmat4 matrix() const;

  friend bool operator==(const Placing&, const Placing&) = default;
};

struct Node {
  static constexpr std::size_t none = SIZE_MAX;

  std::size_t parent = none;
  bool in_scene = false;
  Placing placing = {};
  glm::dmat4 local{1};
  glm::dmat4 world{1};
};

struct NodeTree {
  explicit NodeTree(const Document& document);

  std::vector<Node> nodes;

  /// Parents come before their children. Nodes in a cycle outside the scene are left out.
  std::vector<std::size_t> order;
};

}  // namespace muster::gltf
