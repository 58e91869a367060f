#include <map>

#include "engine/simulation/schedule/rig.hpp"

namespace muster::messages_test {
namespace {

using namespace samples;
using Values = std::vector<std::uint32_t>;

constexpr std::uint32_t crowd = 3000;
constexpr std::uint32_t end_of_inbox = UINT32_MAX;

// Some get many, most get none, and some receivers do not exist.
Entity receiver_of(std::uint32_t amount) { return {amount * amount % (crowd + 100), 1}; }

template <std::uint32_t Extra>
void give(Count count, Outbox<Gift> gifts) {
  gifts.send(receiver_of(count.value + Extra), {count.value + Extra});
}

void report(Inbox<Gift> gifts, Events<Noted> events, Without<Marked> /*filter*/) {
  for (const Gift gift : gifts) events.emit({gift.amount});
  events.emit({end_of_inbox});
}

Values expected_report(const World& world) {
  std::map<Entity, Values> inboxes;
  for (const std::uint32_t extra : {0, 5000}) {
    world.each(
        [&](Count count) { inboxes[receiver_of(count.value + extra)].push_back(count.value + extra); });
  }
  Values values;
  world.each([&](Entity entity, Without<Marked>) {
    if (!inboxes.contains(entity)) return;
    for (const std::uint32_t amount : inboxes[entity]) values.push_back(amount);
    values.push_back(end_of_inbox);
  });
  return values;
}

TEST(Messages, ReachTheLivingThatFitInTheOrderOfSystemsThenSendersForOneTick) {
  Schedule schedule;
  schedule.add<give<0>>("first").add<give<5000>>("second").add<report>("report");
  play_everywhere(schedule, [](Simulation& simulation) {
    World& world = simulation.world();
    const std::vector<Entity> entities = create_counted(world, crowd);
    for (std::size_t tick = 0; tick < 2; ++tick) {
      for (std::size_t place = tick; place < crowd; place += 5) world.set(entities[place], Packed{});
      for (std::size_t place = tick; place < crowd; place += 7) world.set(entities[place], Marked{});
      for (std::size_t place = tick; place < crowd; place += 11) world.destroy(entities[place]);
      world.create(Count{});  // takes over a dead receiver's index
      simulation.tick();
      EXPECT_GT(noted_in(simulation).size(), crowd);
      EXPECT_EQ(noted_in(simulation), expected_report(world));
    }
  });
}

void give_to_self(Entity self, Count count, Outbox<Gift> gifts) { gifts.send(self, {count.value}); }

void reshuffle(Entity self, Count count, Commands commands) {
  if (count.value % 3 == 0) commands.destroy(self);
  if (count.value % 3 == 1) commands.set(self, Marked{});
}

void collect(Count& count, Inbox<Gift> gifts) {
  for (const Gift gift : gifts) count.value += gift.amount;
}

TEST(Messages, FollowAReceiverThatMovesAndReachEveryReader) {
  Schedule schedule;
  schedule.add<give_to_self>("give").add<reshuffle>("reshuffle").add<collect>("one").add<collect>("two");
  play_everywhere(schedule, [](Simulation& simulation) {
    create_counted(simulation.world(), crowd);
    simulation.tick();
    EXPECT_EQ(simulation.world().count<>(), crowd / 3 * 2);
    simulation.world().each([](Entity entity, Count count) { ASSERT_EQ(count.value, 3 * entity.index); });
  });
}

template <std::uint32_t Extra>
void announce(Count count, Tick tick, Events<Noted> events) {
  if (tick == 0 && count.value % 1000 == 0) events.emit({count.value + Extra});
}

TEST(Events, ComeBySystemThenEntityAndLastOneTick) {
  play_everywhere(Schedule().add<announce<1>>("b").add<announce<2>>("a"), [](Simulation& simulation) {
    create_counted(simulation.world(), crowd);
    EXPECT_EQ(noted_in(simulation), Values{});
    simulation.tick();
    EXPECT_EQ(noted_in(simulation), (Values{1, 1001, 2001, 2, 1002, 2002}));
    simulation.tick();
    EXPECT_EQ(noted_in(simulation), Values{});
  });
}

}  // namespace
}  // namespace muster::messages_test
