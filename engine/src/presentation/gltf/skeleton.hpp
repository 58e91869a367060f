// Turns a glTF file's skins and moving nodes into joints, and its animations into clips.
#pragma once

#include "muster/draw/clips.hpp"

#include "presentation/gltf/accessor.hpp"
#include "presentation/gltf/nodes.hpp"

namespace muster::gltf {

/// How the vertices of a node's mesh are tied to the skeleton.
struct Binding {
  glm::dmat4 transform{1};  ///< Where they are stored. That is their rest pose, if they were bound in it.
  std::uint16_t first_joint = 0;
  std::size_t skin_joints = 0;  ///< At 0 there is no skin, and all of them follow the first joint.
};

class Skeleton {
 public:
  Skeleton(const Document& document, const NodeTree& tree, Accessors& accessors);

  Binding bind_rigid(std::size_t node);
  Binding bind_skin(Json skin);

  /// For the joints that have been bound.
  ClipSet bake();

 private:
  struct Channel {
    enum class Path { translation, rotation, scale };
    enum class Interpolation { step, linear, cubic };

    std::size_t node;
    Path path;
    Interpolation interpolation;
    std::vector<float> times;
    const Accessor* values;

    glm::dvec4 at(float time) const;
  };

  struct Animation {
    std::string name;
    float seconds = 0;
    std::vector<Channel> channels = {};
  };

  /// A place that is fixed to an animated node, or to the world.
  struct Anchor {
    std::size_t node = Node::none;
    glm::dmat4 offset{1};
  };

  Animation read_animation(Json source, std::size_t number);
  std::uint16_t add_joint(const Anchor& anchor);
  std::vector<bool> moving_nodes();
  void pose(const Animation& animation, float time, std::span<glm::mat4> joints);

  const Document& document_;
  const NodeTree& tree_;
  Accessors& accessors_;
  std::size_t keyframes_ = 0;
  std::vector<Animation> animations_;
  std::vector<Anchor> anchors_;  // for each node: on itself if it is animated, or else on such an ancestor
  std::vector<Anchor> joints_{1};
  std::map<std::size_t, std::uint16_t> joint_of_node_;
  std::map<std::size_t, Binding> skins_;

  // While baking.
  std::vector<std::size_t> moving_;  // in the tree's order
  std::vector<Placing> placings_;
  std::vector<glm::dmat4> worlds_;
};

}  // namespace muster::gltf
