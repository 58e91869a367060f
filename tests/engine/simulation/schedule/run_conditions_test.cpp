#include "engine/simulation/schedule/rig.hpp"
#include "support/errors.hpp"

namespace muster::run_conditions_test {
namespace {

using namespace samples;
using Ticks = std::vector<std::uint32_t>;

struct Gauge {
  float level = 0;
};
MUSTER_COMPONENT(Gauge, level);

struct Count {
  std::uint32_t value = 0;
};
MUSTER_SINGLETON(Count, value);

void note_tick(Events<Noted> events, Tick tick) { events.emit({static_cast<std::uint32_t>(tick.number)}); }
void count_up(Write<Count> count) { ++count->value; }
void fill(Gauge& gauge, Dt dt) { gauge.level += dt; }
void send(Entity self, Outbox<Gift> gifts) { gifts.send(self, {1}); }
void receive(Inbox<Gift> /*gifts*/) {}
bool is_third(Read<Count> count) { return count->value % 3 == 0; }

/// The ticks, of the first ten, on which `note_tick` ran. They must be the same on every machine.
Ticks ticks_noted(const Schedule& schedule) {
  std::optional<Ticks> first;
  play_everywhere(schedule, [&](Simulation& simulation) {
    simulation.world().set_singleton(Count{});
    simulation.world().create_many(3000, Gauge{});
    Ticks ticks;
    for (int tick = 0; tick < 10; ++tick) {
      simulation.tick();
      for (const std::uint32_t noted : noted_in(simulation)) ticks.push_back(noted);
    }
    if (!first) first = ticks;
    EXPECT_EQ(ticks, *first);
  });
  return *first;
}

TEST(Every, RunsASystemOnItsFirstTickAndThenAtItsPeriod) {
  EXPECT_EQ(ticks_noted(Schedule().add<note_tick>("note").every(4)), (Ticks{0, 4, 8}));
  EXPECT_EQ(ticks_noted(Schedule().add<note_tick>("note").every(4, 3)), (Ticks{3, 7}));
  EXPECT_TRUE(support::is_misuse([] { Schedule().add<note_tick>("note").every(0); }, {"'note'", "every"}));
  EXPECT_TRUE(support::is_misuse([] { Schedule().add<note_tick>("note").every(2, 2); }, {"less than"}));
}

TEST(Every, GoesByTheClockSoALoadedGameKeepsInStep) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<note_tick>("note").every(4), executor);
  simulation.world().singleton<Clock>().tick = 7;
  simulation.tick();
  EXPECT_EQ(noted_in(simulation), Ticks{});
  simulation.tick();
  EXPECT_EQ(noted_in(simulation), Ticks{8});
}

TEST(Every, GivesTheSystemTheTimeOfItsWholePeriod) {
  play_everywhere(Schedule().add<fill>("slow").every(15).add<fill>("quick"), [](Simulation& simulation) {
    const Entity entity = simulation.world().create(Gauge{});
    for (int tick = 0; tick < ticks_per_second; ++tick) simulation.tick();
    EXPECT_NEAR(simulation.world().get<Gauge>(entity).level, 2, 1e-4);
  });
}

TEST(Every, AReaderThatWouldSleepThroughMessagesIsRefused) {
  const auto plan = [](std::uint32_t sent, std::uint32_t first_sent, std::uint32_t read,
                       std::uint32_t first_read) {
    Schedule()
        .add<send>("send")
        .every(sent, first_sent)
        .add<receive>("receive")
        .every(read, first_read)
        .stages();
  };
  EXPECT_TRUE(support::is_misuse([&] { plan(1, 0, 2, 0); }, {"'receive' reads Gift but skips", "'send'"}));
  EXPECT_TRUE(support::is_misuse([&] { plan(4, 1, 2, 0); }, {"skips"}));
  EXPECT_NO_THROW(plan(4, 3, 2, 1));
  EXPECT_NO_THROW(plan(5, 2, 1, 0));
}

struct Cache {};
MUSTER_DERIVED(Cache);

TEST(Every, AReaderOfDerivedDataThatIsNotMadeOnItsTicksIsRefused) {
  const auto plan = [](std::uint32_t made, std::uint32_t read) {
    Schedule schedule;
    schedule.add<[](Write<Cache>) {}>("make").every(made).add<[](Read<Cache>) {}>("use").every(read).stages();
  };
  EXPECT_TRUE(support::is_misuse([&] { plan(10, 1); }, {"'use' reads Cache", "'make'", "after a load"}));
  EXPECT_NO_THROW(plan(10, 20));
}

TEST(RunIf, SeesWhatEarlierSystemsOfTheTickWroteAndNotWhatLaterOnesDo) {
  EXPECT_EQ(ticks_noted(Schedule().add<count_up>("count").add<note_tick>("note").run_if(is_third)),
            (Ticks{2, 5, 8}));
  EXPECT_EQ(ticks_noted(Schedule().add<note_tick>("note").run_if(is_third).add<count_up>("count")),
            (Ticks{0, 3, 6, 9}));

  const auto filling = [] { return Schedule().add<fill>("fill").add<note_tick>("note"); };
  const auto by_query = [](Query<const Gauge&> gauges) {
    bool full = true;
    gauges.each([&](const Gauge& gauge) { full = full && gauge.level > 7.5F * tick_seconds; });
    return full;
  };
  const auto by_world = [](const World& world) {
    return world.get<Gauge>(world.nth<Gauge>(0)).level > 7.5F * tick_seconds;
  };
  EXPECT_EQ(ticks_noted(filling().run_if(by_query)), (Ticks{7, 8, 9}));
  EXPECT_EQ(ticks_noted(filling().run_if(by_world)), (Ticks{7, 8, 9}));
}

TEST(RunIf, KeepsASystemInTheStageOfThoseThatDoNotChangeItsAnswer) {
  EXPECT_EQ(Schedule().add<fill>("one").add<fill>("two").run_if(is_third).stages().size(), 1);
}

TEST(RunIf, AllConditionsMustHold) {
  Schedule schedule;
  schedule.add<note_tick>("note").every(2).run_if([](Tick tick) { return tick.number > 2; });
  EXPECT_EQ(ticks_noted(schedule.run_if([](Tick tick) { return tick.number != 6; })), (Ticks{4, 8}));
}

TEST(RunIf, AMissingSingletonIsNamedUnlessWhileExistsGuardsIt) {
  const auto scores = [](Read<Score> /*score*/) { return true; };
  EXPECT_EQ(ticks_noted(Schedule().add<note_tick>("note").run_if(scores).while_exists<Score>()), Ticks{});
  EXPECT_TRUE(support::is_misuse([&] { ticks_noted(Schedule().add<note_tick>("note").run_if(scores)); },
                                 {"'note'", "no singleton Score"}));
}

}  // namespace
}  // namespace muster::run_conditions_test
