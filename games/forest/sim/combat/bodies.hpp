// Bodies push each other apart, so that a front line forms.
#pragma once

#include "muster/spatial/contacts.hpp"

#include "battle/sim/components.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

struct Body {
  float radius = 0;
  float contact =
      0;  ///< It lets enemies come at least this close, so that the shortest weapon reaches any body.
  std::uint32_t team = 0;
};
MUSTER_PACKED_COMPONENT(Body, radius, contact, team);

struct Push {
  Vec2 shove;
  float contact = 0;
  std::uint32_t layer = 0;
};
MUSTER_FIELDS(Push, shove, contact, layer);

struct BodyContacts : Contacts<Push> {};
MUSTER_DERIVED(BodyContacts);

inline void jostle(Push& own, const Disc<Push>& self, const Contact<Push>& other) {
  constexpr float sidestep = 0.15F;  // keeps a column from jamming behind its first unit
  const float touching = self.radius + other.radius;
  const float apart =
      other.data.layer == own.layer ? touching : min(touching, min(own.contact, other.data.contact));
  const float distance = length(self.at - other.at);
  if (own.layer / team_count != other.data.layer / team_count || distance >= apart) return;
  const Vec2 away =
      distance > 0.001F ? (self.at - other.at) / distance : Vec2{other.has_lower_index ? 1.F : -1.F, 0};
  const float share = other.radius / touching;
  own.shove += (away + Vec2{away.y, -away.x} * sidestep) * ((apart - distance) * share);
}

inline void meet_bodies(Write<BodyContacts> contacts, Query<Position, Body, const Flying*> bodies,
                        Workers workers) {
  const auto describe = [](Position position, Body body, const Flying* flying) {
    return Disc<Push>{position.at, body.radius, {{}, body.contact, layer_of(body.team, flying != nullptr)}};
  };
  constexpr std::uint32_t most_contacts = 1024;  // far more than in any crowd that is not a pile
  contacts->resolve(
      workers, bodies, describe, [](auto&... discs) { jostle(discs...); }, most_contacts);
}

inline void push(Entity self, Position& position, Target target, With<Body, Unit> /*body*/,
                 Read<BodyContacts> contacts) {
  constexpr float stiffness = 0.5F;  // the part of an overlap that two bodies undo in a tick
  constexpr float braced = 0.25F;    // a unit that is fighting gives way this much less
  constexpr float longest_step = 0.12F;
  const Vec2 shove = contacts->outcome(self).shove * (target.who ? stiffness * braced : stiffness);
  const float distance = length(shove);
  position.at += distance > longest_step ? shove * (longest_step / distance) : shove;
}

}  // namespace forest
