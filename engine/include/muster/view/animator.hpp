// Animating a crowd: a model's clips for what units do, each unit's place in them, and the fallen.
#pragma once

#include <deque>

#include "muster/view/view.hpp"

namespace muster {

/// What a unit is doing, as far as its clips go.
enum class UnitAction : std::uint8_t { idle, walk, attack, die };

/// The name of a clip for each action. Where one is empty, the clip is looked for by its usual names.
struct ActionClipNames {
  std::string idle = {};
  std::string walk = {};
  std::string attack = {};
  std::string die = {};
};

/// A model, and which of its clips shows each action.
class AnimatedModel {
 public:
  /// The usual names are words such as "Walk", "run" or "Death", anywhere in a clip's name. A model's only
  /// clip, if it has none of them, is its walk. A walk that travels is made to stay on the spot. Throws
  /// InputError if a name is given that no clip has.
  explicit AnimatedModel(Model model, const ActionClipNames& names = {});

  const Model& model() const { return model_; }

  /// `rest_pose` if it has none.
  ClipNumber clip(UnitAction action) const { return clips_[static_cast<std::size_t>(action)]; }

  /// The length of that clip, or 0.
  float seconds(UnitAction action) const { return seconds_[static_cast<std::size_t>(action)]; }

 private:
  Model model_;
  std::array<ClipNumber, 4> clips_{};
  std::array<float, 4> seconds_{};
};

/// A unit in this frame.
struct UnitPose {
  Vec2 at{};
  Vec2 toward{};  ///< The way that it turns to face, of any length. At 0 it stays as it is.
  UnitAction action = UnitAction::idle;
  Color color{};
  float rate = 1;  ///< How fast the clip plays.

  /// From 0 to 1, this sets how far through the clip it is, as for a blow that must land with its hit.
  std::optional<float> part = {};
};

/// Remembers each entity's clip and facing, so that it fades from one clip to the next and turns smoothly. It
/// goes by the game's time, and is no part of the state.
class CrowdAnimator {
 public:
  float fade_seconds = 0.18F;
  float turn_seconds = 0.12F;  ///< In which a unit does most of a turn.

  /// Call it in each frame, before `animate`.
  void start_frame(const Frame& frame);

  /// Call it once a frame for each living entity that is drawn, from any threads.
  Instance animate(Entity entity, const AnimatedModel& model, const UnitPose& pose) {
    State& state = states_.at(entity.index);
    if (state.generation != entity.generation) [[unlikely]]
      start(state, entity, model, pose);
    // A fade is finished first, or one who shuffles in a crowd would flicker between two clips.
    if (pose.action != state.action && (state.fade == 0 || pose.action >= UnitAction::attack)) [[unlikely]]
      change(state, entity, model, pose.action);

    const float length = model.seconds(state.action);
    const bool once = state.action == UnitAction::die || (pose.part && pose.action == state.action);
    state.seconds =
        pose.part && pose.action == state.action ? *pose.part * length : state.seconds + step_ * pose.rate;
    if (!once && state.seconds >= length) state.seconds = min(state.seconds - length, length);
    state.fade = max(state.fade - fade_step_, 0);
    state.facing = turned(state.facing, pose.toward);
    return {pose.at,
            state.facing,
            pose.color,
            {model.clip(state.action), once, static_cast<std::uint8_t>(state.fade * 255), state.seconds,
             state.from_frame}};
  }

  /// How it last faced, also after it has been destroyed. None if it was never animated.
  std::optional<Vec2> facing_of(Entity entity) const;

  /// For View::after_jump.
  void forget() { states_.clear(); }

 private:
  struct State {
    std::uint32_t generation = 0;
    Vec2 facing;
    float seconds = 0;
    float fade = 0;
    std::uint32_t from_frame = 0;
    UnitAction action = UnitAction::idle;
  };

  static void start(State& state, Entity entity, const AnimatedModel& model, const UnitPose& pose);
  static void change(State& state, Entity entity, const AnimatedModel& model, UnitAction action);

  Vec2 turned(Vec2 facing, Vec2 toward) const {
    const float reach = length(toward);
    const bool has_direction = reach > 1e-12F && reach < 1e18F;
    if (!has_direction) return facing;
    Vec2 aim = toward / reach;
    // Straight through the middle, it would shrink and then flip.
    if (dot(aim, facing) < 0 && turn_share_ < 0.5F)
      aim = perpendicular(facing) * (dot(aim, perpendicular(facing)) < 0 ? -1.5F : 1.5F);
    const Vec2 next = lerp(facing, aim, turn_share_);
    return next * (1.5F - 0.5F * min(length_squared(next), 1.5F));  // which keeps its length near 1
  }

  std::vector<State> states_;
  double time_ = 0;
  float step_ = 0;
  float fade_step_ = 0;
  float turn_share_ = 0;
};

/// Units that have died. Each plays its clip for that, lies for a while, dulls, and goes.
class FallenUnits {
 public:
  /// Beyond `most` of them, the oldest go.
  explicit FallenUnits(float lying_seconds = 5, std::size_t most = 4000)
      : lying_seconds_(lying_seconds), most_(most) {}

  /// It takes the instance's place, facing and colour. A model with no clip for dying leaves nothing.
  void add(const AnimatedModel& model, const Instance& instance, double time);

  /// Adds them as they are at that time, such as `Frame::seconds`.
  void draw(double time, DrawList& list);

  void clear() { groups_.clear(); }

 private:
  struct Body {
    Instance instance;
    double time;
  };

  struct Group {
    AnimatedModel model;
    std::deque<Body> bodies;  // the oldest first
  };

  float lying_seconds_;
  std::size_t most_;
  std::vector<Group> groups_;
};

}  // namespace muster
