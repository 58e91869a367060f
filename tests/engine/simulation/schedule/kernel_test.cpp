// The loops that are generated for each instruction set. This file alone is compiled so that they vectorise.
#include "engine/simulation/schedule/rig.hpp"

namespace muster::kernel_test {
namespace {

using namespace samples;

struct Body {
  Vec2 at;
  Vec2 velocity;
};
MUSTER_COMPONENT(Body, at, velocity);

struct Arena {
  Box walls;
};
MUSTER_SINGLETON(Arena, walls);

constexpr Arena arena{{{-10, -10}, {10, 10}}};

// Has branches, a root, a division, and products that a compiler would like to fuse with sums.
void fly(Body& body, Read<Arena> rules, Dt dt) {
  body.velocity += normalised(body.at) * -0.3F;
  body.at += body.velocity * dt;
  if (body.at.x < rules->walls.low.x || body.at.x > rules->walls.high.x) body.velocity.x = -body.velocity.x;
  body.at = clamp(body.at, rules->walls);
}

void count_fast(const Body& body, Count* count) {
  if (count != nullptr && length_squared(body.velocity) > 400) ++count->value;
}

void heat_up(Body& body, Heat& heat, Without<Awake>) {
  body.velocity *= 0.99F;
  heat.degrees += body.at.x > 0 ? 2 : 1;
}

void play(Simulation& simulation) {
  World& world = simulation.world();
  world.set_singleton(arena);
  world.create_many(2055, Body{});
  world.create_many(37, Body{}, Count{});
  world.create_many(2100, Body{}, Heat{}, Awake{});
  world.create_many(70, Body{}, Heat{});
  Random random(1, 0, 0, 0);
  for (std::size_t place = 0; place < world.count<Body>(); ++place) {
    if (random.below(3) == 0) world.disable<Heat>(world.nth<Body>(place));
    if (random.below(3) != 0) world.disable<Awake>(world.nth<Body>(place));
  }
  world.each([&](Body& body) {
    body.at = random.inside(arena.walls);
    body.velocity = random.direction() * 20;
  });
  for (int tick = 0; tick < 30; ++tick) simulation.tick();
}

void one_at_a_time(World& world) {
  for (std::size_t place = 0; place < world.count<Body>(); ++place) {
    const Entity entity = world.nth<Body>(place);
    Body body = world.get<Body>(entity);
    std::optional<Count> count = world.find<Count>(entity);
    fly(body, Read<Arena>(arena), {});
    count_fast(body, count ? &*count : nullptr);
    if (std::optional<Heat> heat = world.find<Heat>(entity); heat && !world.has<Awake>(entity)) {
      heat_up(body, *heat, {});
      world.set(entity, *heat);
    }
    world.set(entity, body);
    if (count) world.set(entity, *count);
  }
}

TEST(Kernels, GiveTheBitsOfPlainCallsOnEveryMachine) {
  InlineExecutor executor;
  Simulation plain(Schedule().add<one_at_a_time>("plain"), executor);
  play(plain);
  EXPECT_EQ(play_everywhere(Schedule().add<fly>("fly").add<count_fast>("count").add<heat_up>("heat"), &play),
            plain.world().hash());
}

}  // namespace
}  // namespace muster::kernel_test
