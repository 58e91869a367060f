#include "muster/draw/clips.hpp"

#include <algorithm>
#include <cmath>

#include <glm/matrix.hpp>

#include "muster/core/error.hpp"
#include "muster/core/text.hpp"

namespace muster {
namespace {

using JointMatrix = ClipSet::JointMatrix;

constexpr float best_rate = 60;
constexpr float least_rate = 10;

JointMatrix rows_of(const glm::mat4& matrix) {
  const glm::vec4 sum = matrix[0] + matrix[1] + matrix[2] + matrix[3];
  if (!std::isfinite(sum.x + sum.y + sum.z)) misuse({"the matrix of a joint must be finite"});
  return JointMatrix(glm::transpose(matrix));
}

float frame_rate(std::size_t joints, std::span<const ClipSource> sources) {
  float joint_seconds = 0;
  for (const ClipSource& source : sources) {
    if (!(source.seconds >= 0) || !source.pose) misuse({"a clip needs a pose, and a length of 0 or more"});
    joint_seconds += static_cast<float>(joints) * max(source.seconds, ClipSet::least_counted_seconds);
  }
  if (joints == 0 || joints > ClipSet::most_joints || sources.size() > ClipSet::most_clips ||
      joint_seconds > ClipSet::most_joint_seconds)
    misuse({"a ClipSet needs a joint, and must keep within its limits"});
  return min(best_rate, least_rate * ClipSet::most_joint_seconds / max(joint_seconds, 1));
}

}  // namespace

ClipSet::ClipSet(std::span<const glm::mat4> rest, std::span<const ClipSource> sources) {
  const float rate = frame_rate(rest.size(), sources);
  Data data{rest.size(), {}, {}, {}};
  const auto add_frame = [&](std::span<const glm::mat4> joints) {
    std::ranges::transform(joints, std::back_inserter(data.matrices), rows_of);
    data.steps.push_back(0);
  };
  add_frame(rest);
  std::vector<glm::mat4> joints;
  for (const ClipSource& source : sources) {
    const auto first = static_cast<std::uint32_t>(data.steps.size());
    const auto intervals = static_cast<std::uint32_t>(max(std::round(source.seconds * rate), 1));
    data.clips.push_back({source.name, source.seconds, first, intervals});
    std::vector<float> times;
    for (std::uint32_t frame = 0; frame <= intervals; ++frame) {
      times.push_back(source.seconds * (static_cast<float>(frame) / static_cast<float>(intervals)));
      joints.assign(rest.begin(), rest.end());
      source.pose(times.back(), joints);
      add_frame(joints);
    }
    for (const float step : source.steps) {
      const auto after = std::ranges::lower_bound(times, step);
      if (after == times.begin() || after == times.end()) continue;
      constexpr float rounding = 0.999F;  // lets a time that is meant to be the step's reach it
      data.steps[first + (after - times.begin()) - 1] = (step - after[-1]) / (*after - after[-1]) * rounding;
    }
  }
  data.matrices.shrink_to_fit();
  data_ = std::make_shared<const Data>(std::move(data));
}

std::optional<ClipNumber> ClipSet::find(std::string_view name) const {
  const std::span<const AnimationClip> all = clips();
  auto found = std::ranges::find(all, name, &AnimationClip::name);
  if (found == all.end())
    found = std::ranges::find_if(all, [&](const AnimationClip& clip) { return same_word(clip.name, name); });
  return found != all.end() ? std::optional(static_cast<ClipNumber>(found - all.begin())) : std::nullopt;
}

void ClipSet::pose(const ClipPlayback& playback, std::vector<JointMatrix>& joints) const {
  joints.assign(this->joints(), JointMatrix(0));
  const auto add = [&](std::size_t frame, float share) {
    for (std::size_t joint = 0; share > 0 && joint < joints.size(); ++joint)
      joints[joint] += data_->matrices[frame * joints.size() + joint] * share;
  };
  const auto [frame, blend] = moment_of(playback);
  const float fade = playback.from_frame < frames() ? static_cast<float>(playback.fade) / 255 : 0;
  add(frame, (1 - blend) * (1 - fade));
  add(frame + 1, blend * (1 - fade));
  add(playback.from_frame, fade);
}

ClipSet ClipSet::transformed(const glm::dmat4& transform) const {
  if (!data_ || transform == glm::dmat4(1)) return *this;
  const glm::dmat4 back = glm::inverse(transform);
  Data data = *data_;
  for (JointMatrix& matrix : data.matrices)
    matrix = rows_of(glm::mat4(transform * glm::transpose(glm::dmat4(glm::mat4(matrix))) * back));
  ClipSet result;
  result.data_ = std::make_shared<const Data>(std::move(data));
  return result;
}

ClipSet ClipSet::without_travel(ClipNumber clip, glm::vec3 travel) const {
  if (clip >= clips().size()) return *this;
  Data data = *data_;
  const AnimationClip& changed = data.clips[clip];
  for (std::size_t frame = 0; frame <= changed.intervals; ++frame) {
    const glm::vec3 gone = travel * (static_cast<float>(frame) / static_cast<float>(changed.intervals));
    for (std::size_t joint = 1; joint < data.joints; ++joint) {
      JointMatrix& rows = data.matrices[(changed.first_frame + frame) * data.joints + joint];
      for (int axis = 0; axis < 3; ++axis) rows[axis].w -= gone[axis];
    }
  }
  ClipSet result;
  result.data_ = std::make_shared<const Data>(std::move(data));
  return result;
}

}  // namespace muster
