// Sines, powers and logarithms that give the same bits on every machine. The C library's do not.
#include "muster/core/elementary.hpp"
#include "muster/schedule/simulation.hpp"

#include "expect.hpp"

using namespace muster;

// clang-format off
struct Orbit { float radius; float angle; };   MUSTER_COMPONENT(Orbit, radius, angle);
struct Position { Vec2 at; };                  MUSTER_COMPONENT(Position, at);
// clang-format on

constexpr float half_life = 1;

void circle(Orbit& orbit, Position& position, Dt dt) {
  orbit.angle += dt * muster::pow(orbit.radius, -1.5F);
  orbit.radius *= muster::exp(-muster::log(2) * dt / half_life);
  position.at = Vec2{muster::cos(orbit.angle), muster::sin(orbit.angle)} * orbit.radius;
}

int main() {
  InlineExecutor executor;
  Simulation simulation(Schedule().add<circle>("circle"), executor);
  const Entity moon = simulation.world().create(Orbit{4, 0}, Position{});
  for (int tick = 0; tick < ticks_per_second; ++tick) simulation.tick();

  const Vec2 at = simulation.world().get<Position>(moon).at;
  const float angle = simulation.world().get<Orbit>(moon).angle;
  expect(std::abs(length(at) - 2) < 1e-4F, "the radius halves in a second");
  expect(std::abs(muster::atan2(at.y, at.x) - angle) < 1e-6F, "atan2 gives the angle back");
}
