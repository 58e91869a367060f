// Animation clips, baked once for each model, and the moment of one that an instance shows.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/mat3x4.hpp>
#include <glm/mat4x4.hpp>

#include "muster/core/math.hpp"

namespace muster {

/// A clip's place in its ClipSet.
using ClipNumber = std::uint16_t;

/// In place of a clip: the model as it stands when none plays. Any number past the last clip means the same.
inline constexpr ClipNumber rest_pose = 0xffff;

/// What an instance shows of its model's clips.
struct ClipPlayback {
  ClipNumber clip = rest_pose;
  bool once = false;      ///< It stops at the clip's end, and does not loop.
  std::uint8_t fade = 0;  ///< How much of `from_frame` still shows, out of 255.
  float seconds = 0;
  std::uint32_t from_frame = 0;  ///< The pose that it fades from: see `ClipSet::frame_of`.

  friend bool operator==(const ClipPlayback&, const ClipPlayback&) = default;
};

/// A clip to bake, as a function of time.
struct ClipSource {
  std::string name;
  float seconds = 0;

  /// Sets where each joint takes its vertices at that time. The matrices start as those of the rest pose.
  std::function<void(float seconds, std::span<glm::mat4> joints)> pose;

  /// The times at which the pose leaps, and is not to be blended.
  std::vector<float> steps = {};
};

/// A baked clip.
struct AnimationClip {
  std::string name;
  float seconds = 0;
  std::uint32_t first_frame = 0;
  std::uint32_t intervals = 1;  ///< It has one frame more than this.

  /// How far through it a playback is, from 0 to 1.
  float part_at(const ClipPlayback& playback) const {
    constexpr float most_loops = 1e9F;
    const float loops = clamp(playback.seconds / max(seconds, 1e-6F), -most_loops, most_loops);
    const float part = loops - static_cast<float>(static_cast<std::int32_t>(loops));
    return playback.once ? clamp(loops, 0, 1) : part < 0 ? part + 1 : part;
  }
};

/// A matrix for each joint in each frame of each clip. It never changes, and copies share their data. Leave
/// joint 0 still: vertices belong to it unless they say otherwise.
class ClipSet {
 public:
  static constexpr std::size_t most_joints = 4096;
  static constexpr std::size_t most_clips = 1024;

  /// Of joints times the seconds of all clips. There are 60 frames a second, or down to 10 near this limit.
  static constexpr float most_joint_seconds = 90'000;
  static constexpr float least_counted_seconds = 0.2F;  ///< A shorter clip counts as this long.

  /// The rows of a joint's matrix: a point goes to `glm::vec4(point, 1) * matrix`.
  using JointMatrix = glm::mat3x4;

  /// `blend` of the way from a frame to the next.
  struct Moment {
    std::uint32_t frame = 0;
    float blend = 0;
  };

  /// No joints and no clips, for a still mesh.
  ClipSet() = default;

  /// `rest` has a matrix for each joint. Throws Misuse beyond the limits, or for a matrix that is not finite.
  ClipSet(std::span<const glm::mat4> rest, std::span<const ClipSource> sources);

  std::size_t joints() const { return data_ ? data_->joints : 0; }
  std::span<const AnimationClip> clips() const {
    return data_ ? data_->clips : std::span<const AnimationClip>();
  }

  /// The first clip of that name, or else of that name in any letter case.
  std::optional<ClipNumber> find(std::string_view name) const;

  /// Frame by frame. Frame 0 is the rest pose.
  std::span<const JointMatrix> matrices() const {
    return data_ ? data_->matrices : std::span<const JointMatrix>();
  }
  std::uint32_t frames() const { return data_ ? static_cast<std::uint32_t>(data_->steps.size()) : 0; }

  /// Where a playback is among the frames, apart from its fade.
  Moment moment_of(const ClipPlayback& playback) const {
    if (playback.clip >= clips().size()) return {};
    const AnimationClip& clip = data_->clips[playback.clip];
    const float place = clip.part_at(playback) * static_cast<float>(clip.intervals);
    const auto whole = static_cast<std::uint32_t>(place);
    const Moment moment{clip.first_frame + whole, place - static_cast<float>(whole)};
    const float step = data_->steps[moment.frame];
    return step == 0 ? moment : Moment{moment.frame + (moment.blend >= step ? 1 : 0), 0};
  }

  /// The nearest frame, for another playback to fade from.
  std::uint32_t frame_of(const ClipPlayback& playback) const {
    const Moment moment = moment_of(playback);
    return moment.frame + (moment.blend > 0.5F ? 1 : 0);
  }

  /// Replaces `joints` with their matrices in that playback.
  void pose(const ClipPlayback& playback, std::vector<JointMatrix>& joints) const;

  /// The same motion for vertices that have been so transformed. The transform must have an inverse.
  ClipSet transformed(const glm::dmat4& transform) const;

  /// The same, but a clip loses `travel` evenly from its start to its end. Joint 0 is left alone.
  ClipSet without_travel(ClipNumber clip, glm::vec3 travel) const;

  /// Whether they are copies of one set.
  friend bool operator==(const ClipSet&, const ClipSet&) = default;

 private:
  struct Data {
    std::size_t joints = 0;
    std::vector<AnimationClip> clips;
    std::vector<JointMatrix> matrices;
    std::vector<float> steps;  // for each frame, how far toward the next the pose leaps; 0 if it blends
  };

  std::shared_ptr<const Data> data_;
};

}  // namespace muster
