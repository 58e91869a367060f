#include "engine/simulation/schedule/rig.hpp"
#include "support/errors.hpp"

namespace muster::order_test {
namespace {

using namespace samples;
using Values = std::vector<std::uint32_t>;

template <std::uint32_t Value>
void note(Events<Noted> events) {
  events.emit({Value});
}

void send(Entity self, Outbox<Gift> gifts) { gifts.send(self, {1}); }
void receive(Inbox<Gift> /*gifts*/) {}

Values one_tick_of(const Schedule& schedule) {
  InlineExecutor executor;
  Simulation simulation(schedule, executor);
  simulation.tick();
  return noted_in(simulation);
}

testing::AssertionResult is_refused(const Schedule& schedule, support::Phrases phrases) {
  return support::is_misuse([&] { one_tick_of(schedule); }, phrases);
}

TEST(Order, SystemsRunAsAddedUnlessOneMustMoveUp) {
  const auto three = [] { return Schedule().add<note<1>>("c").add<note<2>>("b").add<note<3>>("a"); };
  EXPECT_EQ(one_tick_of(three()), (Values{1, 2, 3}));
  EXPECT_EQ(one_tick_of(three().before("b")), (Values{1, 3, 2}));
  EXPECT_EQ(one_tick_of(three().after("b").before("c")), (Values{2, 3, 1}));
  EXPECT_EQ(one_tick_of(three().after("d").add<note<4>>("d")), (Values{1, 2, 4, 3}));
}

TEST(Order, ACycleNamesItsMembersAndNoOthers) {
  Schedule schedule;
  schedule.add<note<1>>("bystander").after("rock");
  schedule.add<note<1>>("rock").after("paper").add<note<1>>("paper");
  schedule.add<note<1>>("scissors").before("paper").after("rock");
  EXPECT_TRUE(is_refused(schedule, {"cycle: rock after paper after scissors after rock"}));
  EXPECT_TRUE(is_refused(Schedule().add<note<1>>("a").before("a"), {"cycle: a after a"}));
}

TEST(Order, MistakenNamesAreRefused) {
  EXPECT_TRUE(is_refused(Schedule().add<note<1>>("aim").after("mvoe"), {"'aim'", "'mvoe'"}));
  EXPECT_TRUE(
      is_refused(Schedule().add<note<1>>("aim").add<note<2>>("aim"), {"two systems are named 'aim'"}));
  EXPECT_TRUE(support::is_misuse([] { Schedule().after("aim"); }, {"add a system"}));
}

void relay(Entity self, Inbox<Gift> /*gifts*/, Outbox<Gift> onward) { onward.send(self, {2}); }

TEST(Order, AReaderBeforeAnySenderIsRefused) {
  EXPECT_TRUE(is_refused(Schedule().add<receive>("receive").add<send>("send"),
                         {"'receive' reads Gift before 'send'"}));
  Schedule schedule;
  schedule.add<send>("sword").add<receive>("suffer").add<send>("poison");
  EXPECT_TRUE(is_refused(schedule, {"'suffer' reads Gift before 'poison'"}));
  EXPECT_TRUE(is_refused(schedule.add<receive>("flash"), {"'suffer' reads Gift before 'poison'"}));
}

TEST(Order, ASystemCannotSendWhatItReads) {
  EXPECT_TRUE(is_refused(Schedule().add<send>("send").add<relay>("thorns").add<receive>("flash"),
                         {"'thorns' reads Gift before 'thorns'", "second type"}));
}

TEST(Conditions, ASystemRunsOnlyWhileAllOfThemHold) {
  InlineExecutor executor;
  Schedule schedule;
  schedule.add<note<1>>("marked").while_exists<Marked>();
  schedule.add<note<2>>("both").while_exists<Marked>().while_exists<Score>();
  Simulation simulation(schedule, executor);
  World& world = simulation.world();
  const auto tick = [&] {
    simulation.tick();
    return noted_in(simulation);
  };
  const Entity prefab = world.create_prefab(Marked{});
  EXPECT_EQ(tick(), Values{});
  const Entity entity = world.instantiate(prefab);
  EXPECT_EQ(tick(), Values{1});
  world.set_singleton(Score{});
  EXPECT_EQ(tick(), (Values{1, 2}));
  world.destroy(entity);
  EXPECT_EQ(tick(), Values{});
}

TEST(Conditions, SeeWhatEarlierSystemsOfTheTickDid) {
  Schedule schedule;
  schedule.add<note<1>>("early").while_exists<Score>();
  schedule.add<[](Commands commands) { commands.set_singleton(Score{}); }>("open");
  schedule.add<note<2>>("between").while_exists<Score>();
  schedule.add<[](Commands commands) { commands.remove_singleton<Score>(); }>("close");
  schedule.add<note<3>>("late").while_exists<Score>();
  EXPECT_EQ(one_tick_of(schedule), Values{2});
}

}  // namespace
}  // namespace muster::order_test
