// A unit's body as a list of simple parts, from which both its mesh and its debris are made.
#pragma once

#include "muster/draw/model.hpp"

#include "battle/sim/look.hpp"
#include "battle/sim/traits.hpp"

namespace battle {

// Blue and orange stay apart for every common kind of colour blindness. The plates under the units' feet
// differ too: team 0's are pale and round, team 1's dark and square.
inline constexpr std::array<Color, team_count> team_colors{Color::hex(0x4da3ff), Color::hex(0xf2701d)};

enum class Shape { box, ball, cone, rod };

// Each is a joint of its figure. Gear is held by the weapon arm, and dropped by the dead.
enum class Limb : std::uint16_t {
  body = 1,
  left_leg,
  right_leg,
  weapon_arm,
  other_arm,
  left_wing,
  right_wing,
  gear
};
inline constexpr std::size_t figure_joints = static_cast<std::size_t>(Limb::gear) + 1;

enum class Gait { upright, crawling, flying };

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
  float hip = 0;       // The height about which legs swing.
  float shoulder = 0;  // The same for the weapon arm and for wings.
  float blow = 0;  // Radians by which the weapon arm swings forward to strike. Below 0, it aims and shoots.
  float plate = 0.45F;  // The radius of the plate that it stands on.
  Gait gait = Gait::upright;
};

Rig rig_of(Figure figure);

// Fills the cube of side 1 around the origin.
Mesh shape_mesh(Shape shape, int sides);

Mesh plate_mesh(std::uint32_t team, float radius);

// `placed` scales and lifts it.
Mesh figure_mesh(const Rig& rig, Color type_color, int sides, const glm::mat4& placed = glm::mat4(1));

// Idle, walk, attack and die, for a figure that has been scaled by `size` and then raised by `lift`. A rig
// with no limbs moves as a whole.
ClipSet figure_clips(const Rig& rig, float size, float lift);

// How far through its clip an attack lands.
inline constexpr float moment_of_hit = 0.4F;

}  // namespace battle
