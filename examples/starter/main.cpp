// Lanterns: lead a flock with the mouse, and light seven lanterns as quickly as you can.
#include "muster/engine.hpp"

using namespace muster;

// clang-format off
struct Position { Vec2 at; };     MUSTER_COMPONENT(Position, at);
struct Velocity { Vec2 value; };  MUSTER_COMPONENT(Velocity, value);
struct Lure { Vec2 at; };         MUSTER_SINGLETON(Lure, at);
struct Lantern { Vec2 at; float glow = 0; int lit = 0; float time = 0; };
MUSTER_SINGLETON(Lantern, at, glow, lit, time);
struct Flock : Contacts<Velocity> {};  MUSTER_DERIVED(Flock);
MUSTER_SETTINGS(Tuning, "",
                (std::uint32_t, birds, 500, Whole{1, 20'000}, "In the flock."),
                (float, speed, 210, Number{0, 1000}, "Of a bird, in pixels a second."));
// clang-format on

constexpr Box sky = Box::around({0, 0}, {1100, 520});
constexpr float lantern_radius = 60;
constexpr int goal = 7;

void meet(Write<Flock> flock, Query<Position, Velocity> birds, Workers workers) {
  const auto sight = [](Position p, Velocity v) { return Disc<Velocity>{p.at, 16, v}; };
  flock->resolve(workers, birds, sight, [](Velocity& own, const auto& self, const auto& other) {
    const Vec2 away = self.at - other.at;
    own.value += (other.data.value - own.value) * 0.012F;          // fly as it does,
    own.value += away * (90 / (length_squared(away) + 4) - 0.1F);  // but keep clear
  });
}

void fly(Entity bird, Position& position, Velocity& velocity, Read<Flock> flock, Read<Lure> lure,
         Read<Tuning> tuning, Random random, Dt dt) {
  const Vec2 urge = direction_of(lure->at - position.at) * 10 + random.direction() * 12;
  velocity.value = direction_of(flock->outcome(bird).value + urge) * tuning->speed;
  position.at += velocity.value * dt;
}

void kindle(Write<Lantern> lantern, Query<Position> birds, Random random, Dt dt) {
  lantern->time += dt;
  birds.each([&](Position bird) {
    if (length(bird.at - lantern->at) < lantern_radius) lantern->glow += dt / 50;
  });
  if (lantern->glow < 1 || ++lantern->lit == goal) return;
  lantern->at = random.inside(sky);
  lantern->glow = 0;
}

struct Lead {
  static constexpr std::string_view name = "lead";
  Vec2 to;
};

struct Lanterns : SceneWith<Tuning> {
  void add_systems(Schedule& schedule) const override {
    schedule.add<meet>("meet").add<fly>("fly").add<kindle>("kindle");
    schedule.run_if([](Read<Lantern> lantern) { return lantern->lit < goal; });
  }
  void add_commands(CommandTable& table) const override {
    const auto fields = [](Form& form, Lead& lead) { form.field("to", lead.to, Pair{-1e6, 1e6}, "Where."); };
    table.add<Lead>("Calls the flock.", fields, [](World& world, Lead lead, Random) -> Refusal {
      world.set_singleton(Lure{lead.to});
      return {};
    });
  }
  void populate(World& world, Random random) const override {
    world.set_singleton(Lure{});
    world.set_singleton(Lantern{{420, -160}});
    for (std::uint32_t bird = 0; bird < settings().birds; ++bird)
      world.create(Position{random.inside(sky)}, Velocity{});
  }
  bool finished(const World& world) const override { return world.singleton<Lantern>().lit >= goal; }
};

struct Dusk : View {
  Fit fit;

  void control(const Frame& frame) override {
    if (frame.input.mouse_moved != Vec2{}) frame.send(Lead{fit.to_field(frame.input.mouse)});
    if (frame.input.pressed(Key::enter)) frame.requests.next = frame.launch;
    frame.requests.leave = frame.input.pressed(Key::escape);
  }
  void draw(const Frame& frame, DrawList& list) override {
    list.fit = fit = Fit::of(sky.grown(100), frame.uncovered);
    list.sky = {Color::hex(0x141b3c), Color::hex(0x7a4168)};
    const auto& lantern = frame.world.singleton<Lantern>();
    for (const float size : {1.0F, 0.8F, 0.6F, 0.4F, 0.2F}) {
      const Color light = theme::accent.with_alpha(size <= lantern.glow + 0.2F ? 150 : 24);
      list.overlay.add_circle(fit.to_pixels(lantern.at), lantern_radius * size * fit.scale, light);
    }
    frame.world.each([&](Position position, Velocity velocity) {
      const Vec2 at = fit.to_pixels(position.at - velocity.value * tick_seconds * (1 - frame.between_ticks));
      const Vec2 ahead = direction_of(velocity.value) * 4 * fit.scale;
      const Vec2 wing = perpendicular(ahead);
      const Color tint = lerp(theme::accent, Color::hex(0xbfe3ff), length(position.at - lantern.at) / 320);
      list.overlay.add_polygon(std::array{at + ahead * 2, at - ahead + wing, at - ahead - wing}, tint);
    });
    const auto score = std::to_string(lantern.lit) + " lit in " + std::to_string(std::lround(lantern.time));
    const char* hint = lantern.lit < goal ? " s. Lead the flock to 7 lanterns." : " s. Enter plays again.";
    list.overlay.add_text({24, 18}, score + hint, {.size = 24});
  }
};

int main(int count, char** arguments) {
  return run({"starter", "1.0", {scene_entry<Lanterns, Dusk>("lanterns", "Lead a flock.")}}, count,
             arguments);
}
