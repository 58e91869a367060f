#include "battle/view/figure.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace battle {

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

Mesh figure_mesh(const Rig& rig, Color type_color, int sides, const glm::mat4& placed) {
  Mesh mesh;
  for (const Part& part : rig.parts) {
    Mesh shape = shape_mesh(part.shape, sides);
    for (Vertex& vertex : shape.vertices) vertex.joints[0] = static_cast<std::uint16_t>(part.limb);
    mesh.append(shape,
                glm::scale(glm::rotate(glm::translate(placed, part.centre), part.tilt, {1, 0, 0}), part.size),
                part.paint == type_paint ? type_color : part.paint);
  }
  return mesh;
}

}  // namespace battle
