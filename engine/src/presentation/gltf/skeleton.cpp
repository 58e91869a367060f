#include "presentation/gltf/skeleton.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace muster::gltf {
namespace {

constexpr std::size_t most_keyframes = 10'000'000;
constexpr double largest_joint = 1e15;

/// Itself if it can be undone. A part may be scaled to nothing until a clip shows it.
glm::dmat4 invertible(const glm::dmat4& transform) {
  const glm::dmat3 linear(transform);
  const double longest = std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
  return std::abs(glm::determinant(linear)) > 1e-9 * std::pow(longest, 3) && longest > 1e-6 ? transform
                                                                                            : glm::dmat4(1);
}

glm::mat4 checked(const glm::dmat4& joint) {
  if (!(glm::length(joint[0]) + glm::length(joint[1]) + glm::length(joint[2]) + glm::length(joint[3]) <
        largest_joint))
    throw FormatError("has a joint that is not finite, or too far from the origin");
  return joint;
}

glm::dvec4 slerp(glm::dvec4 from, glm::dvec4 to, double part) {
  const auto quaternion = [](glm::dvec4 v) { return glm::normalize(glm::dquat(v.w, v.x, v.y, v.z)); };
  const glm::dquat turn = glm::slerp(quaternion(from), quaternion(to), part);
  return {turn.x, turn.y, turn.z, turn.w};
}

}  // namespace

glm::dvec4 Skeleton::Channel::at(float time) const {
  const bool cubic = interpolation == Interpolation::cubic;
  const auto value = [&](std::size_t key) { return values->get(cubic ? 3 * key + 1 : key); };
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
  if (next == 0) return value(0);
  if (next == times.size() || interpolation == Interpolation::step) return value(next - 1);

  const auto span = static_cast<double>(times[next] - times[next - 1]);
  const double t = static_cast<double>(time - times[next - 1]) / span;
  if (!cubic)
    return path == Path::rotation ? slerp(value(next - 1), value(next), t)
                                  : glm::mix(value(next - 1), value(next), t);
  const glm::dvec4 leaving = values->get(3 * next - 1) * span;
  const glm::dvec4 arriving = values->get(3 * next) * span;
  return glm::mix(value(next - 1), value(next), t * t * (3 - 2 * t)) +
         (leaving * (1 - t) - arriving * t) * (t * (1 - t));
}

Skeleton::Skeleton(const Document& document, const NodeTree& tree, Accessors& accessors)
    : document_(document), tree_(tree), accessors_(accessors), anchors_(tree.nodes.size()) {
  const Json sources = document["animations"];
  if (sources.size() > ClipSet::most_clips) fail_over_limit(ClipSet::most_clips, "clips");
  for (std::size_t number = 0; number < sources.size(); ++number) {
    animations_.push_back(read_animation(sources[number], number));
    for (const Channel& channel : animations_.back().channels) anchors_[channel.node].node = channel.node;
  }
  for (const std::size_t index : tree.order) {
    if (anchors_[index].node == index) continue;
    const Node& node = tree.nodes[index];
    const Anchor above = node.parent == Node::none ? Anchor{} : anchors_[node.parent];
    anchors_[index] = {above.node, above.offset * node.local};
  }
}

namespace {

std::vector<float> times_of(const Accessor& keys) {
  std::vector<float> times(keys.size());
  for (std::size_t key = 0; key < times.size(); ++key) times[key] = static_cast<float>(keys.get(key).x);
  if (!std::ranges::is_sorted(times)) throw FormatError("has a clip whose keyframes are out of order");
  return times;
}

}  // namespace

Skeleton::Animation Skeleton::read_animation(Json source, std::size_t number) {
  Animation animation{source["name"].text().empty() ? std::to_string(number)
                                                    : std::string(source["name"].text())};
  std::set<std::pair<std::size_t, std::string_view>> targets;
  for (std::size_t one = 0; one < source["channels"].size(); ++one) {
    const Json channel = source["channels"][one];
    const Json sampler =
        source["samplers"][channel["sampler"].index(source["samplers"].size(), "animation sampler")];
    const Accessor& keys = accessors_.get(sampler["input"], 1);
    if (keys.size() > most_keyframes - keyframes_) fail_over_limit(most_keyframes, "keyframes");
    keyframes_ += keys.size();
    std::vector<float> times = times_of(keys);
    if (times.empty()) continue;
    animation.seconds = max(animation.seconds, times.back());

    const std::string_view path = channel["target"]["path"].text();
    const Json target = channel["target"]["node"];
    if (!target || (path != "translation" && path != "rotation" && path != "scale")) continue;
    const std::size_t node = target.index(tree_.nodes.size(), "node");
    if (!targets.emplace(node, path).second) continue;
    using enum Channel::Path;
    using enum Channel::Interpolation;
    const std::string_view interpolation = sampler["interpolation"].text();
    animation.channels.push_back({node,
                                  path == "rotation" ? rotation
                                  : path == "scale"  ? scale
                                                     : translation,
                                  interpolation == "STEP"          ? step
                                  : interpolation == "CUBICSPLINE" ? cubic
                                                                   : linear,
                                  std::move(times),
                                  &accessors_.get(sampler["output"], path == "rotation" ? 4 : 3)});
  }
  return animation;
}

std::uint16_t Skeleton::add_joint(const Anchor& anchor) {
  if (joints_.size() == ClipSet::most_joints)
    fail_over_limit(ClipSet::most_joints, "joints and moving nodes");
  joints_.push_back(anchor);
  return static_cast<std::uint16_t>(joints_.size() - 1);
}

Binding Skeleton::bind_rigid(std::size_t node) {
  const Anchor& anchor = anchors_[node];
  if (anchor.node == Node::none) return {anchor.offset};
  const glm::dmat4 stored = invertible(tree_.nodes[anchor.node].world);
  if (!joint_of_node_.contains(anchor.node))
    joint_of_node_[anchor.node] = add_joint({anchor.node, glm::inverse(stored)});
  return {stored * anchor.offset, joint_of_node_[anchor.node]};
}

Binding Skeleton::bind_skin(Json skin) {
  const Json source = document_.item("skins", skin, "skin");
  if (const auto found = skins_.find(skin.whole()); found != skins_.end()) return found->second;
  const Accessor* inverse_binds = accessors_.find(source["inverseBindMatrices"], 16);
  Binding binding{.first_joint = static_cast<std::uint16_t>(joints_.size()),
                  .skin_joints = source["joints"].size()};
  if (binding.skin_joints == 0) throw FormatError("has a skin without joints");
  for (std::size_t joint = 0; joint < binding.skin_joints; ++joint) {
    const std::size_t node = source["joints"][joint].index(tree_.nodes.size(), "node");
    const glm::dmat4 inverse_bind = inverse_binds != nullptr ? inverse_binds->matrix(joint) : glm::dmat4(1);
    if (joint == 0) binding.transform = invertible(tree_.nodes[node].world * inverse_bind);
    add_joint({anchors_[node].node, anchors_[node].offset * inverse_bind * glm::inverse(binding.transform)});
  }
  return skins_[skin.whole()] = binding;
}

// One that only carries others gets a joint too, so that the limits on joints bound the work of baking.
std::vector<bool> Skeleton::moving_nodes() {
  std::vector<bool> moving(tree_.nodes.size());
  for (const Anchor& joint : joints_) {
    if (joint.node != Node::none) moving[joint.node] = true;
  }
  for (std::size_t place = tree_.order.size(); place-- > 0;) {
    const std::size_t parent = tree_.nodes[tree_.order[place]].parent;
    const std::size_t carrier = parent == Node::none ? Node::none : anchors_[parent].node;
    if (!moving[tree_.order[place]] || carrier == Node::none || moving[carrier]) continue;
    moving[carrier] = true;
    add_joint({carrier});
  }
  return moving;
}

void Skeleton::pose(const Animation& animation, float time, std::span<glm::mat4> joints) {
  for (const std::size_t node : moving_) placings_[node] = tree_.nodes[node].placing;
  for (const Channel& channel : animation.channels) {
    Placing& placing = placings_[channel.node];
    switch (channel.path) {
      case Channel::Path::translation: placing.translation = channel.at(time); break;
      case Channel::Path::rotation: placing.rotation = channel.at(time); break;
      case Channel::Path::scale: placing.scale = channel.at(time); break;
    }
  }
  const auto world_of = [&](const Anchor& anchor) {
    return anchor.node == Node::none ? anchor.offset : worlds_[anchor.node] * anchor.offset;
  };
  for (const std::size_t index : moving_) {
    const Node& node = tree_.nodes[index];
    const glm::dmat4 local = placings_[index] == node.placing ? node.local : placings_[index].matrix();
    worlds_[index] = node.parent == Node::none ? local : world_of(anchors_[node.parent]) * local;
  }
  for (std::size_t joint = 0; joint < joints.size(); ++joint)
    joints[joint] = checked(world_of(joints_[joint]));
}

ClipSet Skeleton::bake() {
  const std::vector<bool> moving = moving_nodes();
  std::ranges::copy_if(tree_.order, std::back_inserter(moving_),
                       [&](std::size_t node) { return moving[node]; });
  placings_.resize(moving.size());
  worlds_.resize(moving.size(), glm::dmat4(1));

  std::vector<ClipSource> sources;
  float joint_seconds = 0;
  for (Animation& animation : animations_) {
    joint_seconds +=
        static_cast<float>(joints_.size()) * max(animation.seconds, ClipSet::least_counted_seconds);
    std::erase_if(animation.channels, [&](const Channel& channel) { return !moving[channel.node]; });
    ClipSource& source = sources.emplace_back(
        ClipSource{animation.name, animation.seconds,
                   [&](float time, std::span<glm::mat4> joints) { pose(animation, time, joints); }});
    for (const Channel& channel : animation.channels) {
      for (std::size_t key = 1;
           channel.interpolation == Channel::Interpolation::step && key < channel.times.size(); ++key) {
        if (channel.values->get(key) != channel.values->get(key - 1))
          source.steps.push_back(channel.times[key]);
      }
    }
  }
  if (joint_seconds > ClipSet::most_joint_seconds)
    fail_over_limit(static_cast<std::size_t>(ClipSet::most_joint_seconds), "joints times seconds of clips");
  std::vector<glm::mat4> rest(joints_.size());
  pose({}, 0, rest);
  return {rest, sources};
}

}  // namespace muster::gltf
