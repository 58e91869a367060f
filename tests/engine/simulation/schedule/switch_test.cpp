// Disabled components, and changes by query, as systems meet them.
#include "engine/simulation/schedule/rig.hpp"

namespace muster::switch_test {
namespace {

using namespace samples;

/// Counts from 0 to 2,999, of which every third has its Heat enabled.
void populate(World& world) {
  for (const Entity entity : create_counted(world, 3000, Heat{})) {
    if (world.get<Count>(entity).value % 3 != 0) world.disable<Heat>(entity);
  }
}

std::vector<std::uint32_t> every_third() {
  std::vector<std::uint32_t> values;
  for (std::uint32_t value = 0; value < 3000; value += 3) values.push_back(value);
  return values;
}

void expect_noted(const Schedule& schedule, const std::vector<std::uint32_t>& expected) {
  play_everywhere(schedule, [&](Simulation& simulation) {
    populate(simulation.world());
    simulation.tick();
    EXPECT_EQ(noted_in(simulation), expected);
  });
}

void note_hot(Count count, With<Heat>, Events<Noted> events) { events.emit({count.value}); }

void note_by_pointer(Count count, const Heat* heat, Events<Noted> events) {
  if (heat != nullptr) events.emit({count.value});
}

void note_by_lookup(Entity self, Count count, Lookup<Heat> heat, Events<Noted> events) {
  if (heat.has(self)) events.emit({count.value});
}

void note_by_query(Query<const Count&, With<Heat>> hot, Workers workers, Events<Noted> events) {
  std::vector<std::uint32_t> values(hot.count());
  hot.each(workers, [&](Ordinal ordinal, Count count) { values[ordinal] = count.value; });
  for (const std::uint32_t value : values) events.emit({value});
}

TEST(DisabledComponents, AreAbsentForEveryKindOfParameter) {
  expect_noted(Schedule().add<note_hot>("note"), every_third());
  expect_noted(Schedule().add<note_by_pointer>("note"), every_third());
  expect_noted(Schedule().add<note_by_lookup>("note"), every_third());
  expect_noted(Schedule().add<note_by_query>("note"), every_third());
}

void post_to_self(Entity self, Count count, Outbox<Gift> gifts) { gifts.send(self, {count.value}); }
void note_mail(Inbox<Gift> gifts, With<Heat>, Events<Noted> events) { events.emit({gifts[0].amount}); }

TEST(DisabledComponents, LeaveMailUnreadAndGiveItToNobodyElse) {
  expect_noted(Schedule().add<post_to_self>("post").add<note_mail>("note"), every_third());
}

void cool_all(Commands commands) { commands.disable_all<Heat>(); }
void note_once(Events<Noted> events) { events.emit({1}); }

TEST(DisabledComponents, DoNotMeetARunCondition) {
  expect_noted(Schedule().add<note_once>("note").while_exists<Heat>(), {1});
  expect_noted(Schedule().add<cool_all>("cool").add<note_once>("note").while_exists<Heat>(), {});
}

void keep_two(Entity self, Count count, Commands commands) {
  count.value == 1 || count.value == 2997 ? commands.enable<Heat>(self) : commands.disable<Heat>(self);
}

TEST(Commands, SwitchComponentsForTheNextSystem) {
  expect_noted(Schedule().add<keep_two>("keep").add<note_hot>("note"), {1, 2997});
}

void purge(Commands commands) {
  commands.set_all<Without<Heat>>(Marked{});
  commands.create(Count{5000}, Marked{}, Heat{});
  commands.remove_all<Marked, Heat>();
  commands.enable_all<Heat>();
  commands.destroy_all<With<Marked>>();
}

TEST(Commands, ChangeByQueryInTheirTurn) {
  std::vector<std::uint32_t> expected = every_third();
  expected.push_back(5000);
  expect_noted(Schedule().add<purge>("purge").add<note_hot>("note"), expected);
}

}  // namespace
}  // namespace muster::switch_test
