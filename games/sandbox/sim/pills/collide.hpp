// Pills that touch turn away from each other. Two searches find the same pills in the same order.
#pragma once

#include "muster/spatial/contacts.hpp"
#include "muster/spatial/neighbour_index.hpp"

#include "sandbox/sim/pills/components.hpp"

namespace sandbox {

/// Turns `direction` if the pill at `here` touches the one at `there`. A pill does not touch itself.
inline void rebound(Vec2& direction, Vec2 here, Vec2 there, const PillRules& rules) {
  const float diameter = 2 * rules.radius;
  const float squared = distance_squared(here, there);
  if (squared <= negligible || squared >= diameter * diameter) return;
  const Vec2 normal = normalised(here - there);
  const float along = dot(direction, normal);
  if (rules.collision_rule == CollisionRule::mirror || along < 0) direction -= normal * (2 * along);
}

using Pills = Query<const Position&, With<Pill>>;

struct PillContacts : Contacts<Heading> {};
MUSTER_DERIVED(PillContacts);

inline void meet_pills(Write<PillContacts> contacts, Query<Position, Heading, With<Pill>> pills,
                       Read<PillRules> given, Workers workers) {
  const PillRules rules = *given;
  contacts->resolve(
      workers, pills,
      [rules](Position position, Heading heading) {
        return Disc<Heading>{position.at, rules.radius, heading};
      },
      [rules](Heading& heading, const Disc<Heading>& self, const Contact<Heading>& other) {
        rebound(heading.direction, self.at, other.at, rules);
      });
}

inline void collide(Entity self, Heading& heading, With<Pill> /*pill*/, Read<PillContacts> contacts) {
  heading = contacts->outcome(self);
}

struct PillList {
  std::vector<Neighbour> by_index;
};
MUSTER_DERIVED(PillList);

inline void list_pills(Write<PillList> list, Pills pills) {
  list->by_index.clear();
  pills.each([&](Entity pill, Position position) { list->by_index.push_back({pill, position.at}); });
  std::ranges::sort(list->by_index, {}, &Neighbour::entity);
}

inline void collide_with_all(Heading& heading, Position position, Read<PillList> list,
                             Read<PillRules> rules) {
  for (const Neighbour& other : list->by_index) rebound(heading.direction, position.at, other.at, *rules);
}

}  // namespace sandbox
