// Signatures that must not compile. See expect_errors.cmake.
#include "muster/schedule/schedule.hpp"
#include "muster/spatial/neighbour_index.hpp"

using namespace muster;

struct Health {
  float left;
};
MUSTER_COMPONENT(Health, left);

struct Score {
  int points;
};
MUSTER_SINGLETON(Score, points);

// error: also reads from other entities, which would race
void leech(Health&, Lookup<Health>);

// error: looks up a component that its Query writes
void share(Query<Health&>, Lookup<Health>, Workers);

// error: cannot write a singleton or through a Query
void tally(const Health&, Write<Score>);

// error: cannot write a singleton or through a Query
void spread(Entity, Query<Health&>);

// error: are for systems that run once a tick
void meddle(const Health&, World&);

// error: A component is taken twice
void alias(Health&, const Health&);

struct Undeclared {
  float value;
};

// error: Declare a component with MUSTER_COMPONENT
void guess(Health&, Undeclared&);

// error: take a singleton as Read<T> or Write<T>
void grab(Score&);

void forget_declarations(Schedule& schedule, World& world) {
  schedule.add<guess>("").add<grab>("");

  // error: One of these is not a component
  world.create(Health{}, Undeclared{});
}

void misuse_everything(Schedule& schedule, const World& world, Query<const Health&> query) {
  schedule.add<leech>("").add<tally>("").add<spread>("").add<meddle>("").add<alias>("");
  schedule.add<share>("");

  // error: This world is const
  world.each([](Health&) {});

  // error: the Query does not declare
  query.each([](Health&) {});
}

void misuse_placements(NeighbourIndex& index, Query<Health&> query, Workers workers) {
  // error: A placement only reads
  index.rebuild(workers, query, [](Health&) { return Placement{}; });

  // error: A placement cannot take Ordinal
  index.rebuild(workers, query, [](Ordinal) { return Placement{}; });
}

void misuse_conditions(Schedule& schedule, bool* paused) {
  // error: is asked once a tick, and changes nothing
  schedule.run_if([](Write<Score>) { return true; });

  // error: would be missing from saves
  schedule.run_if([paused] { return !*paused; });
}
