// Each test plants one of the faults that the check is for.
#include "muster/playback/determinism.hpp"

#include "muster/schedule/executors.hpp"

#include "engine/simulation/playback/colony.hpp"
#include "support/errors.hpp"

namespace colony::determinism_test {
namespace {

template <auto Fault>
struct Faulty : Colony {
  void add_systems(Schedule& schedule) const override {
    Colony::add_systems(schedule);
    schedule.add<Fault>("fault").before("live");
  }
};

template <class SceneType>
std::optional<Divergence> divergence_in() {
  Running<SceneType> steady;
  const std::unique_ptr<Executor> shuffled = make_shuffling_executor(3, 1);
  const auto start_other = [&] {
    return std::make_unique<Game>(steady.scene, *shuffled, SimulationOptions{.small_world = 0});
  };
  return check_determinism(steady.game, start_other, 40);
}

constexpr Entity queen{0, 1};

TEST(Determinism, ASoundScenePasses) { EXPECT_FALSE(divergence_in<Colony>()); }

void count_threads(World& world, Tick tick, Workers workers) {
  if (tick == 21) world.set(queen, Ant{{0, static_cast<float>(workers.executor.threads())}});
}

TEST(Determinism, AResultThatDependsOnTheThreadsIsNamedByTickSystemEntityAndField) {
  EXPECT_EQ(to_text(divergence_in<Faulty<count_threads>>().value()),
            "tick 21, system fault, entity 0 (generation 1), Ant.at.y: 1 against 3");
}

struct Memory {
  std::uint32_t ticks = 0;
};
MUSTER_DERIVED(Memory);

void remember(Write<Memory> memory, Write<Nest> nest) {
  if (++memory->ticks == 9) nest->days.front().weather = "fog";
}

TEST(Determinism, StateThatIsKeptInDerivedDataIsFound) {
  const Divergence divergence = divergence_in<Faulty<remember>>().value();
  EXPECT_EQ(divergence.tick, 8);
  EXPECT_EQ(divergence.difference.type, "Nest");
  EXPECT_EQ(divergence.systems.front(), "fault");
}

// It is stale for just one tick.
void remember_late(Write<Memory> memory, Write<Nest> nest, Tick tick) {
  if (memory->ticks == 0 || tick == 22) memory->ticks = tick < 21 ? 1 : 2;
  if (tick > 0) nest->days.front().weather.assign(memory->ticks, 'x');
}

TEST(Determinism, ACacheThatIsEverStaleIsFound) {
  EXPECT_TRUE(support::mentions(to_text(divergence_in<Faulty<remember_late>>().value()),
                                {"tick 21, system fault, Nest.", "derived data"}));
}

void divide(Ant& ant, Tick tick) { ant.at.x *= static_cast<float>(9 - tick) / static_cast<float>(9 - tick); }

TEST(Determinism, ANanIsNamedThoughBothRunsHaveIt) {
  try {
    divergence_in<Faulty<divide>>();
    ADD_FAILURE() << "it passed";
  } catch (const TickError& error) {
    EXPECT_TRUE(support::mentions(error.what(), {"tick 9, system 'fault', entity ", "Ant.at.x is NaN"}));
  }
}

void cull(Commands commands, Query<With<Ant>> ants, Tick tick) {
  static std::uint32_t calls = 0;
  if (tick != 2 || ++calls % 2 == 0) return;
  Entity last;
  ants.each([&](Entity ant) { last = ant; });
  commands.destroy(last);
}

TEST(Determinism, AnEntityThatOnlyOneRunHasIsNamed) {
  EXPECT_TRUE(support::mentions(to_text(divergence_in<Faulty<cull>>().value()),
                                {"tick 2, system fault, entity ", "not alive against row "}));
}

void bribe(Entity self, With<Ant> /*ant*/, Outbox<Crumb> crumbs, Tick tick) {
  static std::atomic<std::uint32_t> sent = 0;
  if (tick == 1) crumbs.send(self, {sent++});
}

TEST(Determinism, MessagesThatDifferAreTracedToTheirSender) {
  const Divergence divergence = divergence_in<Faulty<bribe>>().value();
  EXPECT_EQ(divergence.systems, std::vector<std::string>{"eat"});
  EXPECT_EQ(divergence.difference.field, "food");
  EXPECT_EQ(divergence.sender, "fault");
}

}  // namespace
}  // namespace colony::determinism_test
