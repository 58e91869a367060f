#include "battle/view/figure.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace battle {
namespace {

constexpr glm::vec3 sideways{1, 0, 0};
constexpr float stride = 0.6F;  // radians
constexpr float bob = 0.05F;

glm::mat4 turn_about(float height, float angle, glm::vec3 axis) {
  const glm::vec3 pivot(0, height, 0);
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), angle, axis), -pivot);
}

glm::mat4 limb_transform(const Rig& rig, const Part& part, Pose pose) {
  const float step = (pose == Pose::left_step ? stride : 0) - (pose == Pose::right_step ? stride : 0);
  switch (part.limb) {
    case Limb::left_leg: return turn_about(rig.hip, -step, sideways);
    case Limb::right_leg: return turn_about(rig.hip, step, sideways);
    case Limb::weapon_arm:
      return turn_about(rig.shoulder, pose == Pose::strike ? rig.blow : -step / 3, sideways);
    case Limb::wing: return turn_about(rig.shoulder, part.centre.x > 0 ? step : -step, {0, 0, 1});
    case Limb::body: break;
  }
  return glm::mat4(1);
}

}  // namespace

glm::mat4 body_transform(Pose pose) {
  if (pose == Pose::strike) return glm::translate(turn_about(0, 0.14F, sideways), {0, bob, 0.1F});
  return glm::translate(glm::mat4(1), {0, pose == Pose::stand ? bob : 0, 0});
}

Mesh shape_mesh(Shape shape, int sides) {
  const auto centred = [](const Mesh& standing) { return Mesh{}.append(standing, glm::vec3(0, -0.5F, 0)); };
  switch (shape) {
    case Shape::ball: return centred(sphere_mesh(0.5F, sides));
    case Shape::cone: return centred(cone_mesh(0.5F, 0, 1, sides));
    case Shape::rod: return centred(cone_mesh(0.5F, 0.5F, 1, sides));
    case Shape::box: break;
  }
  return centred(box_mesh({1, 1, 1}));
}

Mesh plate_mesh(std::uint32_t team, float radius) {
  constexpr float thickness = 0.04F;
  return Mesh{}.append(
      team == 0 ? cone_mesh(radius, 0, thickness, 10) : cone_mesh(radius * 1.25F, 0, thickness, 4),
      glm::vec3(0), Color::hex(team == 0 ? 0xc4e2ff : 0x7a2a08));
}

Mesh posed_mesh(const Rig& rig, Pose pose, Color type_color, int sides) {
  Mesh mesh;
  for (const Part& part : rig.parts) {
    const glm::mat4 placed =
        glm::translate(body_transform(pose) * limb_transform(rig, part, pose), part.centre);
    mesh.append(shape_mesh(part.shape, sides),
                glm::scale(glm::rotate(placed, part.tilt, sideways), part.size),
                part.paint == type_paint ? type_color : part.paint);
  }
  return mesh;
}

}  // namespace battle
