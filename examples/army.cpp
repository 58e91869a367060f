// An army of 10,000 that walks to where you click: `example_army --set view.model=knight.glb`.
// Without a file they are hopping pills. Hold M to see every one as a mesh.
#include "muster/engine.hpp"

using namespace muster;

// clang-format off
struct Position { Vec2 at; };   MUSTER_COMPONENT(Position, at);
struct Banner { Vec2 at; };     MUSTER_SINGLETON(Banner, at);
// clang-format on

constexpr Box plain{{-250, -250}, {250, 250}};

void plant_flag(World& world, Vec2 at) {
  world.set_singleton(Banner{at});
  world.each([&](NavAgent& agent) { agent.goal = NavGoal::point(at); });
}

struct March {
  static constexpr std::string_view name = "march";
  Vec2 to;
};

struct Army : Scene {
  std::optional<std::string> model;

  void declare_settings(Form& form) override {
    form.field("view.model", model, Maybe{Text{4096}}, "A .glb or .gltf file.");
  }
  void add_systems(Schedule& schedule) const override { schedule.add<navigate<&Position::at>>("navigate"); }
  void add_commands(CommandTable& table) const override {
    const auto fields = [](Form& form, March& march) {
      form.field("to", march.to, Pair{-250, 250}, "Where.");
    };
    table.add<March>("Moves the flag.", fields, [](World& world, March march, Random) -> Refusal {
      plant_flag(world, march.to);
      return {};
    });
  }
  void populate(World& world, Random /*random*/) const override {
    GridBox{{-50, -100}, {50, 0}}.each([&](GridCell place) {
      world.create(Position{Vec2{static_cast<float>(place.x), static_cast<float>(place.y)} * 2},
                   NavAgent{.radius = 0.6F, .speed = 2});
    });
    plant_flag(world, {0, 120});
  }
};

/// Clips can be made in code too. Joint 0 stays still, so the pill follows joint 1.
Mesh hopping_pill() {
  const std::array clips{ClipSource{"walk", 0.5F, [](float seconds, std::span<glm::mat4> joints) {
                                      joints[1][3].y = 10 * seconds * (0.5F - seconds);
                                    }}};
  Mesh mesh = capsule_mesh(0.4F, 1, 16);
  for (Vertex& vertex : mesh.vertices) vertex.joints[0] = 1;
  mesh.clips = ClipSet(std::array{glm::mat4(1), glm::mat4(1)}, clips);
  return mesh;
}

Picture flag_picture() {
  Image image{{24, 32}, {}};
  for (int y = 0; y < 32; ++y) {
    for (int x = 0; x < 24; ++x) {
      const bool cloth = 3 * std::abs(y - 7) < 23 - x;
      image.pixels.push_back(x == 0 ? Color::hex(0xeeeeee) : theme::accent.with_alpha(cloth ? 255 : 0));
    }
  }
  return Picture(std::move(image));
}

struct ArmyView : View {
  explicit ArmyView(const Army& army)
      : soldier(with_simpler_levels(army.model ? fitted(read_gltf(*army.model), 1.8F) : hopping_pill())) {
    camera.look_at({0, 0}, 40);
  }

  const AnimatedModel soldier;
  const Picture flag = flag_picture();
  StrategyCamera camera{plain, PixelSize{}};
  CrowdAnimator animator;
  Tween tween;

  void control(const Frame& frame) override {
    camera.update(frame.input);
    const std::optional<Vec2> pointed = camera.camera().ground_at(frame.input.mouse, frame.input.size);
    if (pointed && frame.input.pressed(Button::left)) frame.send(March{*pointed});
  }
  void before_tick(const World& world, Executor& executor) override {
    tween.remember<Position>(world, executor);
  }
  void after_jump(const World& /*world*/) override { animator.forget(); }

  void draw(const Frame& frame, DrawList& list) override {
    list.camera = camera.camera();
    list.ground.area = plain;
    list.only_meshes = frame.input.held(Key::m);
    const Vec2 goal = frame.world.singleton<Banner>().at;
    list.sprites_3d.push_back({&flag, {{0, 0}, {24, 32}}, {goal.x, 0, goal.y}, {6, 8}});

    animator.start_frame(frame);
    const std::span<Instance> crowd = list.add_crowd(soldier.model(), frame.world.count<NavAgent>());
    frame.world.each(frame.executor, [&](Ordinal index, Entity self, Position position, NavAgent agent) {
      crowd[index] = animator.animate(self, soldier,
                                      {.at = tween.at(self, position.at, frame.between_ticks),
                                       .toward = agent.heading,
                                       .action = agent.arrived() ? UnitAction::idle : UnitAction::walk,
                                       .color = Color::hex(0x3060e0)});
    });
  }
};

int main(int count, char** arguments) {
  return run({"army", "1.0", {scene_entry<Army, ArmyView>("army", "March 10,000.")}}, count, arguments);
}
