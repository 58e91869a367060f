#include "games/pinned/arithmetic.hpp"

#include <complex>

#include "muster/core/elementary.hpp"
#include "muster/schedule/simulation.hpp"
#include "muster/schedule/transform.hpp"
#include "muster/spatial/contacts.hpp"

namespace pinned::arithmetic {

using namespace muster;

// clang-format off
struct Point { Vec2 at; };                           MUSTER_PACKED_COMPONENT(Point, at);
struct Spin { Rotation by; };                        MUSTER_PACKED_COMPONENT(Spin, by);
struct Wave { double real, imaginary; };             MUSTER_PACKED_COMPONENT(Wave, real, imaginary);
struct Attitude { std::array<float, 4> parts; };     MUSTER_COMPONENT(Attitude, parts);
struct Spring { Vec2 at, speed; };                   MUSTER_COMPONENT(Spring, at, speed);
struct Frame { Transform value; };                   MUSTER_PACKED_COMPONENT(Frame, value);
struct Hull { std::array<Vec2, 8> corners; };        MUSTER_PACKED_COMPONENT(Hull, corners);
struct Reach { float farthest; };                    MUSTER_COMPONENT(Reach, farthest);
struct Totals { Vec2 centre; double energy; };       MUSTER_SINGLETON(Totals, centre, energy);
struct Bumps : Contacts<Point> {};                   MUSTER_DERIVED(Bumps);
struct Sample { float x, y; std::array<float, 7> results; };
// clang-format on
MUSTER_COMPONENT(Sample, x, y, results);

namespace {

void turn(Point& point, const Spin& spin) { point.at = spin.by * point.at; }

void turn_back_by_hand(Point& point, const Spin& spin, Dt dt) {
  const auto [x, y] = point.at;
  const Vec2 turned{x * spin.by.cosine + y * spin.by.sine, y * spin.by.cosine - x * spin.by.sine};
  point.at = lerp(point.at, turned, dt);
}

void shear(Point& point, const Spin& spin) {
  point.at = {point.at.x * 0.99F - spin.by.sine, point.at.y * 0.98F + spin.by.cosine};
}

void oscillate(Wave& wave, const Spin& spin) {
  const std::complex<double> step(spin.by.cosine, spin.by.sine);
  wave = {wave.real * step.real() - wave.imaginary * step.imag(),
          wave.real * step.imag() + wave.imaginary * step.real()};
}

void tumble(Attitude& attitude, const Spin& spin) {
  const auto [w, x, y, z] = attitude.parts;
  const auto [c, s] = spin.by;
  attitude.parts = {w * c - x * s, w * s + x * c, y * c + z * s, z * c - y * s};
}

void bounce(Spring& spring, const Point& anchor, Dt dt) {
  const Vec2 stretch = anchor.at - spring.at;
  spring.speed += (stretch * 3.7F - spring.speed * 0.3F + direction_of(stretch) / 7) * dt;
  spring.at += spring.speed * dt;
}

void nest(Frame& frame, const Spin& spin, const Spring& spring) {
  frame.value = frame.value * Transform{spring.speed / 100, spin.by, 1.001F};
}

void turn_hull(Hull& hull, const Spin& spin) {
  for (Vec2& corner : hull.corners) corner = spin.by * corner;
}

// It writes only a column, and yet has pairs side by side in an array of its own.
void measure(Reach& reach, const Hull& hull, const Spin& spin) {
  std::array<Vec2, 8> turned;
  for (std::size_t corner = 0; corner < turned.size(); ++corner)
    turned[corner] = spin.by * hull.corners[corner];
  const auto chosen = static_cast<std::size_t>(min(std::abs(reach.farthest), 7));
  reach.farthest = dot(turned[chosen], turned[7 - chosen]);
}

void turn_in_a_query(Query<Point&, const Spin&> points, Workers workers) {
  points.each(workers, [](Point& point, const Spin& spin) { point.at = spin.by.inverse() * point.at; });
}

void bump(Write<Bumps> bumps, Query<Point, Spring> bodies, Workers workers) {
  bumps->resolve(
      workers, bodies,
      [](Point point, Spring spring) {
        return Disc<Point>{spring.at, 0.1F, point};
      },
      [](Point& own, const Disc<Point>& /*self*/, const Contact<Point>& other) {
        own.at = Rotation{0.6F, 0.8F} * own.at + other.data.at / 64;
      });
}

void recoil(Entity self, Point& point, Read<Bumps> bumps) { point = bumps->outcome(self); }

void total(Write<Totals> totals, Query<const Point&, const Spin&, const Wave&> all, Workers workers) {
  totals->centre += all.sum(workers, [](const Point& point, const Spin& spin) { return spin.by * point.at; });
  totals->energy += all.sum(workers, [](Wave wave) { return wave.real * wave.real - wave.imaginary / 3; });
}

void evaluate(Sample& sample) {
  const auto [x, y, before] = sample;
  sample.results = {muster::sin(x * y),    muster::cos(x * 1000), muster::atan2(y, x),
                    muster::exp(x),        muster::log(y * y),    muster::pow(std::abs(x), y / 4),
                    muster::pow(-y, -3.0F)};
}

std::uint64_t play(const support::Machine& machine, const Schedule& schedule, int ticks,
                   FunctionRef<void(World&, Random&)> add_entity) {
  Simulation simulation(schedule, *machine.executor, {.simd = machine.simd, .small_world = 64});
  simulation.world().set_singleton(Totals{});
  Random random(1, 0, 0, 0);
  for (int count = 0; count < 2100; ++count) add_entity(simulation.world(), random);
  for (int tick = 0; tick < ticks; ++tick) simulation.tick();
  return simulation.world().hash();
}

}  // namespace
}  // namespace pinned::arithmetic

std::uint64_t pinned::play_arithmetic(const support::Machine& machine) {
  using namespace arithmetic;
  Schedule schedule;
  schedule.add<turn>("turn").add<turn_back_by_hand>("turn back").add<shear>("shear");
  schedule.add<oscillate>("oscillate").add<tumble>("tumble").add<bounce>("bounce").add<nest>("nest");
  schedule.add<turn_hull>("turn hull").add<measure>("measure").add<turn_in_a_query>("query");
  schedule.add<bump>("bump").add<recoil>("recoil").add<total>("total");
  return play(machine, schedule, 8, [](World& world, Random& random) {
    const Vec2 at = random.inside({{-10, -10}, {10, 10}});
    const Rotation by = Rotation::from_degrees(random.between(1, 90));
    Hull hull;
    for (Vec2& corner : hull.corners) corner = random.direction() * 2;
    world.create(Point{at}, Spin{by}, Wave{at.x, at.y}, Attitude{{by.cosine, 0, by.sine, 0.1F}},
                 Spring{at, {}}, Frame{}, hull, Reach{});
  });
}

std::uint64_t pinned::play_elementary_functions(const support::Machine& machine) {
  using namespace arithmetic;
  return play(machine, Schedule().add<evaluate>("evaluate"), 1, [](World& world, Random& random) {
    const Vec2 at = random.inside({{-100, -100}, {100, 100}});
    world.create(Sample{at.x, at.y, {}});
  });
}
