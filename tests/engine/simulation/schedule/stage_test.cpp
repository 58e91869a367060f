// Systems that share a stage run chunk by chunk and at the same time, which must never show in a result.
#include <map>

#include "engine/simulation/schedule/rig.hpp"

namespace muster::stage_test {
namespace {

using namespace samples;
using Stages = std::vector<std::vector<std::string>>;

constexpr std::uint32_t crowd = 2200;

Entity partner_of(Entity self) { return {(self.index + 1500) % crowd, 1}; }

void stir(Count& count, Random random) { count.value = count.value * 3 + random.below(100); }
void copy(Count count, Packed& packed, Tick tick) {
  packed.first += count.value + static_cast<std::uint32_t>(tick);
}
void peek(Entity self, Packed& packed, Lookup<Count> counts) {
  packed.first ^= counts.find(partner_of(self)).value_or(Count{}).value;
}
void sum(Query<const Packed&> all, Write<Score> score) {
  all.each([&](const Packed& packed) { score->points = score->points * 31 + packed.first; });
}
void share(Count& count, Read<Score> score) { count.value += static_cast<std::uint32_t>(score->points); }
void rank(Query<Count&> all) {
  all.each([](Count& count, Ordinal ordinal) { count.value ^= static_cast<std::uint32_t>(ordinal); });
}
void give(Entity self, Count count, Outbox<Gift> gifts) { gifts.send(partner_of(self), {count.value}); }
void accept(Count& count, Inbox<Gift> gifts) {
  for (const Gift gift : gifts) count.value = count.value * 5 + gift.amount;
}
void mark(Entity self, Count count, Commands commands) {
  if (count.value % 16 == 0) commands.set(self, Marked{});
}
void bump(Count& count, With<Marked> /*filter*/) { ++count.value; }
void reseed(Write<Clock> clock) { ++clock->seed; }
void barrier(World& /*world*/) {}

template <auto System>
void add(Schedule& schedule, const std::string& name) {
  schedule.add<System>(name);
}

using Adders = std::map<std::string, void (*)(Schedule&, const std::string&)>;

Adders adders() {
  return {{"stir", add<stir>},   {"copy", add<copy>}, {"peek", add<peek>},    {"sum", add<sum>},
          {"share", add<share>}, {"rank", add<rank>}, {"give", add<give>},    {"accept", add<accept>},
          {"mark", add<mark>},   {"bump", add<bump>}, {"reseed", add<reseed>}};
}

Schedule schedule_of(const std::vector<std::string>& names, bool apart = false) {
  Schedule schedule;
  for (const std::string& name : names) {
    adders().at(name)(schedule, name);
    if (apart) schedule.add<barrier>("after " + name);
  }
  return schedule;
}

void play(Simulation& simulation) {
  simulation.world().set_singleton(Score{1});
  simulation.world().create_many(crowd - 100, Count{1}, Packed{});
  simulation.world().create_many(100, Count{2});
  simulation.tick();
  simulation.tick();
}

void expect_as_if_apart(const std::vector<std::string>& names, const support::Machine& machine) {
  InlineExecutor in_order;
  Simulation apart(schedule_of(names, true), in_order);
  Simulation fused(schedule_of(names), *machine.executor, options_for(machine));
  play(apart);
  play(fused);
  EXPECT_EQ(fused.world().hash(), apart.world().hash()) << testing::PrintToString(names) << machine.name;
}

TEST(Stages, HoldSystemsThatDoNotConflict) {
  EXPECT_EQ(schedule_of({"stir", "copy", "give", "accept", "peek", "mark", "bump", "sum"}).stages(),
            (Stages{{"stir", "copy", "give"}, {"accept"}, {"peek", "mark"}, {"bump", "sum"}}));
}

TEST(Stages, EveryPairOfSystemsGivesTheResultOfOneAfterTheOther) {
  const std::vector<support::Machine> machines = support::machines();
  for (const auto& [first, add_first] : adders()) {
    for (const auto& [second, add_second] : adders()) {
      if (first == second || (first == "accept" && second == "give")) continue;
      expect_as_if_apart({first, second}, machines.back());
    }
  }
}

TEST(Stages, ShuffledSchedulesGiveTheResultOfOneSystemAfterAnother) {
  std::vector<std::string> names;
  for (const auto& [name, adder] : adders()) names.push_back(name);
  Random random(1, 0, 0, 0);
  for (const support::Machine& machine : support::machines()) {
    for (int round = 0; round < 4; ++round) {
      for (auto left = static_cast<std::uint32_t>(names.size()); left > 1; --left) {
        std::swap(names[left - 1], names[random.below(left)]);
      }
      const auto sender = std::ranges::find(names, "give");
      const auto reader = std::ranges::find(names, "accept");
      if (reader < sender) std::iter_swap(reader, sender);
      expect_as_if_apart(names, machine);
    }
  }
}

void draw(Count& count, Random random) { count.value = random.below(UINT32_MAX); }

TEST(Systems, DrawNumbersFromSeedTickEntityAndTheirName) {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<draw>("draw"), executor, {.seed = 9});
  const Entity entity = create_counted(simulation.world(), 4).back();
  simulation.tick();
  simulation.tick();
  Random expected(9, 1, std::uint64_t{1} << 32U | 3U, hash_name("draw"));
  EXPECT_EQ(simulation.world().get<Count>(entity).value, expected.below(UINT32_MAX));
}

}  // namespace
}  // namespace muster::stage_test
