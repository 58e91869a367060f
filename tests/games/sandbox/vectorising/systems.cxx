// The loops that check_loops.cmake looks at.
#include "sandbox/sim/pills/move.hpp"

namespace sandbox {

struct Rolling {};
MUSTER_SWITCHABLE_TAG(Rolling);

void move_rolling(Position& position, Heading& heading, Speed speed, Read<PillRules> rules, Dt dt,
                  muster::With<Rolling>) {
  move(position, heading, speed, rules, dt);
}

struct Bump {
  float at;
};
MUSTER_MESSAGE(Bump, at);

void move_and_tell(Entity self, Position& position, Heading& heading, Speed speed, Read<PillRules> rules,
                   Dt dt, Outbox<Bump> bumps) {
  move(position, heading, speed, rules, dt);
  if (position.at.x > 0) bumps.send(self, {position.at.y});
}

void report_to_somewhere_unseen(float x);

void move_and_call(Position& position, Heading& heading, Speed speed, Read<PillRules> rules, Dt dt) {
  move(position, heading, speed, rules, dt);
  report_to_somewhere_unseen(position.at.x);
}

void add_it(muster::Schedule& schedule) { schedule.add<MUSTER_SYSTEM>("system"); }

}  // namespace sandbox
