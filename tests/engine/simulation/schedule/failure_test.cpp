// What a tick says when a system throws, stores a NaN or would race.
#include "engine/simulation/schedule/rig.hpp"
#include "support/errors.hpp"

namespace muster::failure_test {

// clang-format off
struct Gauge { float level = 0; };     MUSTER_PACKED_COMPONENT(Gauge, level);
struct Drop { float size = 0; };       MUSTER_FIELDS(Drop, size);
struct Ledger { std::vector<Drop> drops; };   MUSTER_SINGLETON(Ledger, drops);
struct Pipe { std::array<float, 3> flows{}; };   MUSTER_COMPONENT(Pipe, flows);
// clang-format on

namespace {

using namespace samples;

constexpr std::uint32_t crowd = 3000;

/// On every machine, tick 0 must pass and tick 1 fail with just these words.
template <class Error = TickError>
void expect_failure(const Schedule& schedule, std::string_view words) {
  for (const support::Machine& machine : support::machines()) {
    Simulation simulation(schedule, *machine.executor, options_for(machine));
    simulation.check_for_nan();
    create_counted(simulation.world(), crowd, Pipe{}, Gauge{}, HasBuffer<Drop>{});
    simulation.world().set_singleton(Ledger{});
    simulation.tick();
    try {
      simulation.tick();
      ADD_FAILURE() << "nothing was thrown on " << machine.name;
    } catch (const Error& error) {
      EXPECT_TRUE(std::string_view(error.what()).starts_with(words))
          << error.what() << " on " << machine.name;
    }
  }
}

template <std::uint32_t From>
void starve(Count count, Tick tick) {
  if (tick == 1 && count.value >= From) throw std::out_of_range("the barn is empty");
}

TEST(Failure, IsThatOfTheFirstSystemAndItsFirstEntityOnAnyThreads) {
  expect_failure(Schedule().add<starve<1500>>("goats").add<starve<0>>("sheep"),
                 "tick 1, system 'goats', entity 1500 (generation 1): the barn is empty");
}

TEST(Failure, HoldsWhatWasThrown) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<starve<0>>("goats"), executor);
  simulation.world().create(Count{});
  simulation.tick();
  const auto throw_inner = [&] {
    try {
      simulation.tick();
    } catch (const TickError& error) {
      std::rethrow_if_nested(error);
    }
  };
  EXPECT_THROW(throw_inner(), std::out_of_range);
  EXPECT_THROW(simulation.world().each([](Count count) { starve<0>(count, {1}); }), std::out_of_range);
}

void starve_in_query(Query<Count> all, Workers workers, Tick tick) {
  all.each(workers, [&](Count count) { starve<1100>(count, tick); });
}

void recover_and_throw_a_number(Query<Count> all, Tick tick) {
  try {
    all.each([&](Count count) { starve<5>(count, tick); });
  } catch (const std::out_of_range&) {
    throw 7;
  }
}

void post(Entity self, Outbox<Gift> gifts) { gifts.send(self, {1}); }
void choke(Count count, Inbox<Gift> /*gifts*/, Tick tick) { starve<2222>(count, tick); }

TEST(Failure, NamesTheEntityOfAQueryOrAnInboxAndNoneWhereThereIsNone) {
  expect_failure(Schedule().add<starve_in_query>("all"),
                 "tick 1, system 'all', entity 1100 (generation 1): the");
  expect_failure(Schedule().add<post>("post").add<choke>("choke"), "tick 1, system 'choke', entity 2222 ");
  expect_failure(Schedule().add<recover_and_throw_a_number>("odd"),
                 "tick 1, system 'odd': it threw something");
}

float nan_for(Count count, Tick tick) { return tick == 1 && count.value >= 2000 ? NAN : INFINITY; }

void fill(Pipe& pipe) { pipe.flows[2] += 1; }
void leak(Pipe& pipe, Count count, Tick tick) { pipe.flows[2] = nan_for(count, tick); }
void drip(Buffer<Drop>& drops, Count count, Tick tick) { drops.push_back({nan_for(count, tick)}); }
void gauge(Query<Gauge&, Count> all, Tick tick) {
  all.each([&](Gauge& own, Count count) { own.level = nan_for(count, tick); });
}
void book(Write<Ledger> ledger, Tick tick) { ledger->drops.push_back({nan_for({2000}, tick)}); }
void order(Entity self, Count count, Tick tick, Commands commands) {
  commands.set(self, Gauge{nan_for(count, tick)});
}
void meddle(World& world, Tick tick) { world.set(Entity{7, 1}, Gauge{nan_for({2000}, tick)}); }

TEST(Nan, IsNamedWithItsFieldAndTheSystemThatStoredItHoweverThatWrites) {
  expect_failure(Schedule().add<fill>("before").add<leak>("leak").add<fill>("after"),
                 "tick 1, system 'leak', entity 2000 (generation 1): Pipe.flows.2 is NaN");
  expect_failure(Schedule().add<drip>("drip"),
                 "tick 1, system 'drip', entity 2000 (generation 1): Buffers<Drop>.items.1.size is NaN");
  expect_failure(Schedule().add<fill>("fill").add<gauge>("gauge"),
                 "tick 1, system 'gauge', entity 2000 (generation 1): Gauge.level is NaN");
  expect_failure(Schedule().add<book>("book"), "tick 1, system 'book': Ledger.drops.1.size is NaN");
  expect_failure(Schedule().add<order>("order"),
                 "tick 1, system 'order', entity 2000 (generation 1): Gauge.level");
  expect_failure(Schedule().add<meddle>("meddle"),
                 "tick 1, system 'meddle', entity 7 (generation 1): Gauge.level");
}

TEST(Nan, IsLookedForUnaskedInADebugBuildAndOnlyThere) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<fill>("fill"), executor);
  simulation.world().create(Gauge{NAN});
#if defined(NDEBUG)
  EXPECT_NO_THROW(simulation.tick());
  simulation.check_for_nan();
#endif
  EXPECT_THROW(simulation.tick(), TickError);
}

void read_through_another_query(Query<Pipe&> pipes, Query<const Pipe&> others, Workers workers, Tick tick) {
  pipes.each(workers, [&](Pipe& own) {
    if (tick == 1) own.flows[0] = others.sum([](const Pipe& other) { return other.flows[0]; });
  });
}

void read_through_the_world(World& world, Workers workers, Tick tick) {
  world.each(workers.executor, [&](Pipe& own) {
    own.flows[0] = world.get<Gauge>({0, 1}).level;
    if (tick == 1) own = world.get<Pipe>({0, 1});
  });
}

void write_inside_a_sum(Query<Count> all, Query<Pipe&> pipes, Workers workers, Tick tick) {
  all.sum(workers, [&](Count count) {
    if (tick == 1) pipes.each(fill);
    return count.value;
  });
}

void emit_on_workers(Query<Count> all, Workers workers, Events<Noted> events, Tick tick) {
  events.emit({0});
  all.each(workers, [&](Count count) {
    if (tick == 1) events.emit({count.value});
  });
  events.emit({1});
}

void nest_workers(Query<Count> all, Workers workers, Tick tick) {
  all.each(workers, [&](Count /*outer*/) {
    if (tick == 1) all.each(workers, [](Count /*inner*/) {});
  });
}

TEST(Races, OfWorkOnTheWorkersAreRefusedOnOneThreadToo) {
  const std::string start = "tick 1, system 's', entity 0 (generation 1): ";
  expect_failure<Misuse>(Schedule().add<read_through_another_query>("s"),
                         start + "a loop on several threads writes Pipe");
  expect_failure<Misuse>(Schedule().add<read_through_the_world>("s"),
                         start + "a loop on several threads writes Pipe");
  expect_failure<Misuse>(Schedule().add<write_inside_a_sum>("s"),
                         start + "work on several threads holds a loop");
  expect_failure<Misuse>(Schedule().add<emit_on_workers>("s"),
                         start + "Commands, an Outbox and Events cannot");
  expect_failure<Misuse>(Schedule().add<nest_workers>("s"), start + "work on the workers cannot start more");
}

}  // namespace
}  // namespace muster::failure_test
