// Messages in their tens of thousands, against a list for each receiver.
#include <map>

#include "engine/simulation/schedule/rig.hpp"

namespace muster::mail_test {
namespace {

using namespace samples;

struct Errand {
  Entity to;
  std::uint32_t times = 0;
};
MUSTER_COMPONENT(Errand, to, times);

/// Depends on the order.
std::uint32_t after(std::uint32_t digest, Gift gift) { return digest * 31 + gift.amount; }

void send_one(Entity self, Errand errand, Outbox<Gift> gifts) {
  if (errand.times > 0) gifts.send(errand.to, {self.index});
}

void send_many(Entity self, Errand errand, const Outbox<Gift>& gifts) {
  for (std::uint32_t time = 0; time < errand.times; ++time)
    gifts.send(time == 1 ? Entity{} : errand.to, {self.index + time});
}

void send_all_at_once(Query<Errand> errands, Outbox<Gift> gifts) {
  errands.each([&](Errand errand) { gifts.send(errand.to, {errand.times}); });
}

void receive(Count& digest, Inbox<Gift> gifts, Events<Noted> events) {
  digest.value = 0;
  for (const Gift gift : gifts) {
    digest.value = after(digest.value, gift);
    events.emit({digest.value});
  }
}

void populate(World& world) {
  Random random(1, 0, 0, 0);
  std::vector<Entity> all = create_counted(world, 5000, Errand{});
  for (const Entity entity : create_counted(world, 4000, Errand{}, Marked{})) all.push_back(entity);
  all.push_back(world.create(Errand{}));
  world.each([&](Errand& errand) {
    // Half go to a few, whose chunk's mail is then too much for a tray.
    errand.to = all[random.below(2) == 0 ? 6000 + random.below(3) : random.below(9001)];
    errand.times = random.below(4);
  });
  world.destroy(std::span(all).subspan(100, 50));
}

TEST(Mail, AVolleyArrivesInTheOrderOfSystemsThenSendersThenSends) {
  Schedule schedule;
  schedule.add<send_one>("one").add<send_many>("many").add<send_all_at_once>("all").add<receive>("receive");
  play_everywhere(schedule, [](Simulation& simulation) {
    World& world = simulation.world();
    populate(world);
    std::map<Entity, std::vector<Gift>> sent;
    world.each([&](Entity self, Errand errand) {
      if (errand.times > 0) sent[errand.to].push_back({self.index});
    });
    world.each([&](Entity self, Errand errand) {
      for (std::uint32_t time = 0; time < errand.times; ++time)
        sent[time == 1 ? Entity{} : errand.to].push_back({self.index + time});
    });
    world.each([&](Errand errand) { sent[errand.to].push_back({errand.times}); });
    std::vector<std::uint32_t> expected;
    world.each([&](Entity self, With<Count> /*receives*/) {
      std::uint32_t digest = 0;
      for (const Gift gift : sent[self]) expected.push_back(digest = after(digest, gift));
    });
    for (int tick = 0; tick < 2; ++tick) {
      simulation.tick();
      EXPECT_TRUE(noted_in(simulation) == expected);
    }
  });
}

}  // namespace
}  // namespace muster::mail_test
