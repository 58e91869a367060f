// How the built-in figures stand, walk, strike and fall.
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "battle/view/figure.hpp"

namespace battle {
namespace {

// Angles are in radians. A limb that hangs swings forward below 0.
struct Posture {
  glm::vec3 shift{0};
  float lean = 0;  // forward, about the ground
  float roll = 0;  // about its middle
  float twist = 0;
  float stride = 0;
  float weapon_arm = 0;
  float other_arm = 0;
  float wings = 0;
  bool holds_gear = true;
};

float wave(float part) { return std::sin(2 * pi * part); }

// From 0 to 1, gently, as `part` goes from `start` to `end`.
float ramp(float part, float start, float end) {
  const float along = clamp((part - start) / (end - start), 0, 1);
  return along * along * (3 - 2 * along);
}

Posture idling(const Rig& rig, float part) {
  if (rig.gait == Gait::flying)
    return {.shift = {0, -0.06F * wave(2 * part), 0}, .wings = 0.55F * wave(2 * part)};
  return {.shift = {0, 0.015F * (1 + wave(part)), 0},
          .twist = 0.07F * wave(part + 0.25F),
          .weapon_arm = 0.06F * wave(part),
          .other_arm = -0.06F * wave(part)};
}

Posture walking(const Rig& rig, float part) {
  if (rig.gait == Gait::flying)
    return {.shift = {0, -0.1F * wave(part), 0}, .lean = 0.12F, .wings = 0.75F * wave(part)};
  const float swing = wave(part);
  if (rig.gait == Gait::crawling)
    return {.roll = 0.1F * swing,
            .twist = 0.16F * swing,
            .stride = 0.55F * swing,
            .weapon_arm = 0.15F * wave(2 * part)};
  return {.shift = {0, 0.07F * (1 - swing * swing), 0},
          .lean = 0.07F,
          .roll = 0.05F * swing,
          .twist = -0.1F * swing,
          .stride = 0.75F * swing,
          .weapon_arm = -0.35F * swing,
          .other_arm = 0.5F * swing};
}

Posture attacking(const Rig& rig, float part) {
  const float ready = ramp(part, 0, moment_of_hit - 0.12F) - ramp(part, moment_of_hit - 0.12F, moment_of_hit);
  const float struck = ramp(part, moment_of_hit - 0.12F, moment_of_hit) - ramp(part, moment_of_hit + 0.1F, 1);
  const float wings = rig.gait == Gait::flying ? 0.7F * wave(part) : 0;
  if (rig.blow < 0) {
    return {.shift = {0, 0, -0.08F * struck},
            .lean = -0.1F * struck,
            .twist = 0.45F,
            .stride = 0.25F,
            .weapon_arm = rig.blow - 0.2F * struck,
            .other_arm = -1.1F + 1.2F * ready};
  }
  return {.shift = {0, 0.05F * struck, 0.22F * struck - 0.06F * ready},
          .lean = 0.26F * struck - 0.14F * ready,
          .twist = 0.4F * struck - 0.35F * ready,
          .stride = 0.5F * struck,
          .weapon_arm = rig.blow * (struck - 0.9F * ready),
          .other_arm = -0.5F * ready,
          .wings = wings};
}

// It speeds up as it topples, and bounces once.
Posture dying(const Rig& rig, float part, float drop) {
  constexpr float lands = 0.62F;
  const float fallen = min(part * part / (lands * lands), 1);
  const float bounce = part > lands ? std::sin(pi * (part - lands) / (1 - lands)) : 0;
  const bool holds_gear = part < 0.05F;
  if (rig.gait != Gait::upright) {
    const float hop = 0.4F * std::sin(pi * min(part / lands, 1)) + 0.05F * bounce;
    return {.shift = {0, hop - drop * fallen, 0},
            .roll = pi * ramp(part, 0, lands),
            .stride = 0.6F * wave(3 * part) * (1 - part),
            .wings = 0.9F * (1 - fallen) * wave(2 * part),
            .holds_gear = holds_gear};
  }
  return {.shift = {0, (0.5F * rig.plate - drop) * fallen, 0.5F * fallen},
          .lean = -pi / 2 * fallen + 0.14F * bounce,
          .stride = 0.3F * fallen,
          .weapon_arm = -2.4F * ramp(part, 0, 0.8F),
          .other_arm = -1.2F * std::sin(pi * part),
          .holds_gear = holds_gear};
}

glm::mat4 turn_about(float height, float angle, glm::vec3 axis) {
  const glm::vec3 pivot(0, height, 0);
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), angle, axis), -pivot);
}

void set_joints(const Rig& rig, const Posture& posture, std::span<glm::mat4> joints) {
  constexpr glm::vec3 sideways(1, 0, 0);
  constexpr glm::vec3 upward(0, 1, 0);
  constexpr glm::vec3 forward(0, 0, 1);
  const glm::mat4 body = glm::translate(glm::mat4(1), posture.shift) * turn_about(0, posture.lean, sideways) *
                         turn_about(rig.shoulder, posture.roll, forward) *
                         turn_about(0, posture.twist, upward);
  const auto set = [&](Limb limb, const glm::mat4& on_body) {
    joints[static_cast<std::size_t>(limb)] = body * on_body;
  };
  const glm::vec3 hip_axis = rig.gait == Gait::crawling ? upward : sideways;
  const glm::mat4 weapon_arm = turn_about(rig.shoulder, posture.weapon_arm, sideways);
  set(Limb::body, glm::mat4(1));
  set(Limb::left_leg, turn_about(rig.hip, -posture.stride, hip_axis));
  set(Limb::right_leg, turn_about(rig.hip, posture.stride, hip_axis));
  set(Limb::weapon_arm, weapon_arm);
  set(Limb::gear, glm::scale(weapon_arm, glm::vec3(posture.holds_gear ? 1 : 0)));
  set(Limb::other_arm, turn_about(rig.shoulder, posture.other_arm, sideways));
  set(Limb::left_wing, turn_about(rig.shoulder, posture.wings, forward));
  set(Limb::right_wing, turn_about(rig.shoulder, -posture.wings, forward));
}

}  // namespace

ClipSet figure_clips(const Rig& rig, float size, float lift) {
  const auto clip = [&](const char* name, float seconds, auto posture_at) {
    return ClipSource{name, seconds, [=, &rig](float time, std::span<glm::mat4> joints) {
                        set_joints(rig, posture_at(rig, time / seconds), joints);
                      }};
  };
  const auto falling = [drop = lift / size](const Rig& own, float part) { return dying(own, part, drop); };
  const std::array sources{clip("idle", 1.5F, idling), clip("walk", 0.75F, walking),
                           clip("attack", 0.6F, attacking), clip("die", 0.8F, falling)};
  return ClipSet(std::vector(figure_joints, glm::mat4(1)), sources)
      .transformed(glm::scale(glm::translate(glm::mat4(1), {0, lift, 0}), glm::vec3(size)));
}

}  // namespace battle
