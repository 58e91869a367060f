// Systems, singletons and order, with the same result on any number of threads.
#include "muster/schedule/executors.hpp"
#include "muster/schedule/simulation.hpp"

#include "expect.hpp"

using namespace muster;

// clang-format off
struct Position { Vec2 at; };   MUSTER_COMPONENT(Position, at);
struct Wind { Vec2 push; };     MUSTER_SINGLETON(Wind, push);
// clang-format on

// This takes nothing of an entity, so it runs once on each tick that it is due: here, twice a second.
void gust(Write<Wind> wind, Random random) { wind->push.x = random.between(1, 2); }

// This runs for each entity that has a Position.
void drift(Position& position, Read<Wind> wind, Random random, Dt dt) {
  position.at += (wind->push + random.direction()) * dt;
}

std::uint64_t hash_after_a_second(const Schedule& schedule, unsigned threads, std::uint64_t seed) {
  const auto executor = make_executor(threads);
  Simulation simulation(schedule, *executor, {.seed = seed});
  simulation.world().set_singleton(Wind{});
  simulation.world().create_many(3000, Position{});
  for (int tick = 0; tick < ticks_per_second; ++tick) simulation.tick();
  return simulation.world().hash();
}

int main() {
  Schedule schedule;
  schedule.add<drift>("drift").add<gust>("gust").before("drift").every(30);
  expect(schedule.stages().front().front() == "gust", "the gust comes first");

  const std::uint64_t hash = hash_after_a_second(schedule, 1, 7);
  expect(hash_after_a_second(schedule, 4, 7) == hash, "threads change nothing");
  expect(hash_after_a_second(schedule, 1, 8) != hash, "the seed does");
}
