// A unit's body as a list of simple parts, from which both its poses and its debris are made.
#pragma once

#include "muster/draw/model.hpp"

#include "battle/sim/look.hpp"
#include "battle/sim/traits.hpp"

namespace battle {

// Blue and orange stay apart for every common kind of colour blindness. The plates under the units' feet
// differ too: team 0's are pale and round, team 1's dark and square.
inline constexpr std::array<Color, team_count> team_colors{Color::hex(0x4da3ff), Color::hex(0xf2701d)};

enum class Shape { box, ball, cone, rod };
enum class Limb { body, left_leg, right_leg, weapon_arm, wing };
enum class Pose { stand, left_step, right_step, strike };
inline constexpr std::size_t pose_count = 4;

// As a part's paint, these stand for the colour of the unit's team and that of its type.
inline constexpr Color team_paint = unpainted;
inline constexpr Color type_paint{0, 0, 0, 1};

struct Part {
  Shape shape;
  glm::vec3 centre;
  glm::vec3 size;
  Color paint;
  Limb limb = Limb::body;
  float tilt = 0;  // Radians by which its top leans forward.
};

struct Rig {
  std::vector<Part> parts;
  float hip = 0;        // The height about which legs swing.
  float shoulder = 0;   // The same for the weapon arm and for wings.
  float blow = 0;       // Radians by which the weapon arm swings forward to strike.
  float plate = 0.45F;  // The radius of the plate that it stands on.
};

Rig rig_of(Figure figure);

// Fills the cube of side 1 around the origin.
Mesh shape_mesh(Shape shape, int sides);

Mesh plate_mesh(std::uint32_t team, float radius);

// How a pose moves the body as a whole. It is the only animation of a model from a file, which has no limbs.
glm::mat4 body_transform(Pose pose);

Mesh posed_mesh(const Rig& rig, Pose pose, Color type_color, int sides);

}  // namespace battle
