// The built-in bodies. Each stands on y = 0 and faces +z.
#include "battle/view/figure.hpp"

namespace battle {
namespace {

using enum Shape;
using enum Limb;

constexpr Color skin = Color::hex(0xf0c9a0);
constexpr Color leather = Color::hex(0x5a3e2b);
constexpr Color wood = Color::hex(0x96683c);
constexpr Color leaf = Color::hex(0x58a848);
constexpr Color glow = Color::hex(0xffd84d);
constexpr Color steel = Color::hex(0xe4e9ee);

// Legs, body, arms and head, with `more` added.
std::vector<Part> person(std::initializer_list<Part> more) {
  std::vector<Part> parts{{box, {0.14F, 0.24F, 0}, {0.18F, 0.48F, 0.2F}, leather, left_leg},
                          {box, {-0.14F, 0.24F, 0}, {0.18F, 0.48F, 0.2F}, leather, right_leg},
                          {ball, {0, 0.78F, 0}, {0.7F, 0.86F, 0.56F}, team_paint},
                          {box, {0.36F, 0.82F, 0.08F}, {0.15F, 0.44F, 0.17F}, team_paint, other_arm, -0.5F},
                          {box, {-0.36F, 0.82F, 0.08F}, {0.15F, 0.44F, 0.17F}, team_paint, weapon_arm, -0.5F},
                          {ball, {0, 1.3F, 0.03F}, {0.42F, 0.42F, 0.42F}, skin}};
  parts.insert(parts.end(), more);
  return parts;
}

Rig grunt() {
  return {person({{ball, {0, 1.42F, 0}, {0.48F, 0.32F, 0.48F}, type_paint},
                  {box, {-0.38F, 1.05F, 0.34F}, {0.06F, 0.85F, 0.13F}, steel, gear, 0.3F},
                  {rod, {0.34F, 0.74F, 0.3F}, {0.56F, 0.08F, 0.56F}, team_paint, other_arm, 1.57F}}),
          0.48F, 0.9F, 1.1F};
}

Rig archer() {
  return {person({{cone, {0, 1.62F, -0.02F}, {0.54F, 0.5F, 0.54F}, type_paint, body, -0.2F},
                  {box, {-0.36F, 0.98F, 0.3F}, {0.07F, 0.56F, 0.07F}, wood, gear, -0.4F},
                  {box, {-0.36F, 0.48F, 0.3F}, {0.07F, 0.56F, 0.07F}, wood, gear, 0.4F},
                  {box, {0.1F, 1.0F, -0.32F}, {0.16F, 0.6F, 0.16F}, leather, body, -0.25F}}),
          0.48F, 0.95F, -0.6F};
}

Rig beetle() {
  return {{{box, {0, 0.12F, 0.14F}, {0.85F, 0.1F, 0.08F}, type_paint, left_leg},
           {box, {0, 0.12F, -0.2F}, {0.85F, 0.1F, 0.08F}, type_paint, right_leg},
           {ball, {0, 0.3F, -0.08F}, {0.62F, 0.48F, 0.8F}, team_paint},
           {box, {0, 0.5F, -0.08F}, {0.06F, 0.1F, 0.5F}, type_paint},
           {ball, {0, 0.26F, 0.36F}, {0.34F, 0.3F, 0.3F}, type_paint},
           {cone, {0, 0.45F, 0.55F}, {0.12F, 0.42F, 0.12F}, steel, gear, 0.8F}},
          0.32F,
          0.26F,
          0.6F,
          0.33F,
          Gait::crawling};
}

Rig treant() {
  return {{{rod, {0.3F, 0.35F, 0}, {0.42F, 0.7F, 0.42F}, type_paint, left_leg},
           {rod, {-0.3F, 0.35F, 0}, {0.42F, 0.7F, 0.42F}, type_paint, right_leg},
           {rod, {0, 1.25F, 0}, {1.0F, 1.25F, 0.9F}, type_paint},
           {box, {0.68F, 1.15F, 0.15F}, {0.3F, 1.1F, 0.3F}, wood, other_arm, -0.35F},
           {box, {-0.68F, 1.5F, 0.5F}, {0.34F, 1.2F, 0.34F}, wood, weapon_arm, 1.2F},
           {box, {0, 1.55F, 0.44F}, {0.5F, 0.12F, 0.06F}, glow},
           {ball, {0, 2.25F, -0.1F}, {1.5F, 0.95F, 1.3F}, team_paint},
           {ball, {0.3F, 2.6F, 0}, {0.7F, 0.55F, 0.7F}, leaf}},
          0.7F,
          1.5F,
          0.8F,
          0.75F};
}

Rig ranger() {
  return {person({{rod, {0, 1.48F, 0}, {0.86F, 0.05F, 0.86F}, type_paint},
                  {cone, {0, 1.63F, 0}, {0.42F, 0.3F, 0.42F}, team_paint},
                  {box, {-0.25F, 0.98F, 0.6F}, {0.1F, 0.1F, 1.5F}, steel, gear},
                  {box, {-0.25F, 0.98F, 1.0F}, {0.85F, 0.07F, 0.08F}, wood, gear}}),
          0.48F, 0.98F, -0.3F};
}

Rig toadstool() {
  return {{{box, {0.2F, 0.12F, 0}, {0.24F, 0.24F, 0.34F}, leather, left_leg},
           {box, {-0.2F, 0.12F, 0}, {0.24F, 0.24F, 0.34F}, leather, right_leg},
           {rod, {0, 0.6F, 0}, {0.62F, 0.85F, 0.62F}, type_paint},
           {box, {0, 0.66F, 0.3F}, {0.3F, 0.08F, 0.05F}, leather},
           {ball, {0, 1.15F, 0}, {1.45F, 0.7F, 1.45F}, team_paint, weapon_arm},
           {ball, {0, 1.45F, 0}, {0.42F, 0.16F, 0.42F}, type_paint, weapon_arm},
           {ball, {0.42F, 1.34F, 0.22F}, {0.3F, 0.18F, 0.3F}, type_paint, weapon_arm},
           {ball, {-0.42F, 1.34F, 0.22F}, {0.3F, 0.18F, 0.3F}, type_paint, weapon_arm},
           {ball, {0, 1.34F, -0.47F}, {0.3F, 0.18F, 0.3F}, type_paint, weapon_arm}},
          0.4F,
          0.9F,
          0.4F,
          0.55F};
}

Rig druid() {
  return {{{cone, {0, 0.65F, 0}, {0.95F, 1.3F, 0.9F}, type_paint},
           {ball, {0, 1.0F, 0}, {0.72F, 0.45F, 0.58F}, team_paint},
           {ball, {0, 1.35F, 0.03F}, {0.4F, 0.4F, 0.4F}, skin},
           {ball, {0, 1.47F, -0.04F}, {0.46F, 0.34F, 0.46F}, type_paint},
           {box, {-0.45F, 0.95F, 0.25F}, {0.07F, 1.8F, 0.07F}, wood, gear},
           {ball, {-0.45F, 1.95F, 0.25F}, {0.36F, 0.36F, 0.36F}, Color::hex(0x7dffa8), gear}},
          0,
          0.9F,
          0.5F};
}

Rig owl() {
  return {{{ball, {0, 0.35F, 0}, {0.62F, 0.6F, 0.9F}, type_paint},
           {ball, {0, 0.58F, 0.42F}, {0.56F, 0.5F, 0.46F}, type_paint},
           {ball, {0.13F, 0.62F, 0.62F}, {0.17F, 0.17F, 0.1F}, leather},
           {ball, {-0.13F, 0.62F, 0.62F}, {0.17F, 0.17F, 0.1F}, leather},
           {cone, {0, 0.5F, 0.7F}, {0.12F, 0.2F, 0.12F}, glow, body, 1.9F},
           {ball, {0.72F, 0.45F, 0}, {1.15F, 0.1F, 0.66F}, team_paint, left_wing},
           {ball, {-0.72F, 0.45F, 0}, {1.15F, 0.1F, 0.66F}, team_paint, right_wing},
           {box, {0, 0.4F, -0.55F}, {0.42F, 0.06F, 0.42F}, team_paint}},
          0,
          0.45F,
          0,
          0.3F,
          Gait::flying};
}

Rig thornbush() {
  return {{{box, {0.2F, 0.12F, 0}, {0.16F, 0.24F, 0.3F}, leather, left_leg},
           {box, {-0.2F, 0.12F, 0}, {0.16F, 0.24F, 0.3F}, leather, right_leg},
           {rod, {0, 0.42F, 0}, {0.9F, 0.42F, 0.9F}, team_paint},
           {ball, {0, 0.8F, 0}, {0.8F, 0.7F, 0.8F}, type_paint},
           {cone, {0, 1.5F, 0.2F}, {0.24F, 1.0F, 0.24F}, steel, weapon_arm, 0.3F},
           {cone, {0.28F, 1.3F, 0}, {0.22F, 0.8F, 0.22F}, team_paint, weapon_arm, 0.1F},
           {cone, {-0.28F, 1.3F, 0}, {0.22F, 0.8F, 0.22F}, team_paint, weapon_arm, 0.1F},
           {cone, {0, 1.2F, -0.34F}, {0.2F, 0.7F, 0.2F}, steel, weapon_arm, -0.5F}},
          0.4F,
          0.8F,
          0.35F,
          0.5F};
}

Rig pill() {
  return {{{ball, {0, 0.4F, 0}, {0.8F, 0.8F, 0.8F}, team_paint},
           {rod, {0, 0.8F, 0}, {0.8F, 0.8F, 0.8F}, team_paint},
           {ball, {0, 1.2F, 0}, {0.8F, 0.8F, 0.8F}, type_paint}},
          0,
          0.8F};
}

}  // namespace

Rig rig_of(Figure figure) {
  switch (figure) {
    case Figure::grunt: return grunt();
    case Figure::archer: return archer();
    case Figure::beetle: return beetle();
    case Figure::treant: return treant();
    case Figure::ranger: return ranger();
    case Figure::toadstool: return toadstool();
    case Figure::druid: return druid();
    case Figure::owl: return owl();
    case Figure::thornbush: return thornbush();
    case Figure::pill: break;
  }
  return pill();
}

}  // namespace battle
