// The types and calls that a released manual shows. It is only compiled, and a line here may change only with
// an upgrade step in the changelog.
#include "muster/audio/sound.hpp"
#include "muster/audio/synthesiser.hpp"
#include "muster/draw/text.hpp"
#include "muster/engine.hpp"
#include "muster/gltf/gltf.hpp"
#include "muster/net/session.hpp"
#include "muster/simulation.hpp"

using namespace muster;

struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);
struct Velocity {
  Vec2 value;
};
MUSTER_PACKED_COMPONENT(Velocity, value);
struct Health {
  float left;
};
MUSTER_COMPONENT(Health, left);
struct Burning {};
MUSTER_TAG(Burning);
struct Switch {};
MUSTER_SWITCHABLE_TAG(Switch);
struct Wind {
  Vec2 push;
};
MUSTER_SINGLETON(Wind, push);
struct Hit {
  float damage;
};
MUSTER_MESSAGE(Hit, damage);
struct Died {
  Vec2 at;
};
MUSTER_EVENT(Died, at);
struct Stunned {
  float left;
};
MUSTER_SWITCHABLE_COMPONENT(Stunned, left);
struct Way {
  Vec2 at;
};
MUSTER_FIELDS(Way, at);
struct Level {
  tiles::MapAsset map;
};
MUSTER_SINGLETON(Level, map);
struct Index : NeighbourIndex {};
MUSTER_DERIVED(Index);
struct Flock : Contacts<Velocity> {};
MUSTER_DERIVED(Flock);
template <class T>
using Shared = Asset<T>;
using muster::capture;
using muster::check_determinism;
using muster::Choice;
using muster::copy_entities;
using muster::copy_entity;
using muster::Corners;
using muster::Described;
using muster::Flag;
using muster::FrameStats;
using muster::HexColour;
using muster::InputError;
using muster::ListOf;
using muster::load_save;
using muster::Maybe;
using muster::Misuse;
using muster::move_entities;
using muster::Neighbour;
using muster::Number;
using muster::PadButton;
using muster::paint_sprites;
using muster::Pair;
using muster::Piece;
using muster::Placement;
using muster::Recorder;
using muster::Replay;
using muster::save_bytes;
using muster::Sprite2D;
using muster::StateCheck;
using muster::Text;
using muster::Timeline;
using muster::Tone;
using muster::Whole;
using muster::WorldTransform;
using muster::net::Guest;
using muster::net::Host;
using muster::net::Link;
static_assert(sizeof(StateCheck) + sizeof(Recorder) + sizeof(Replay) + sizeof(Timeline) + sizeof(net::Host) +
              sizeof(net::Guest) + sizeof(net::Link));

void drawing() {
  Window window({.title = "Pills"});
  Window w2({.visible = false});
  Renderer renderer(window);
  InlineExecutor executor;
  const Model pill = Model::with_levels([](int sides) { return capsule_mesh(0.5F, 1, sides); });
  const Box field{{-20, -20}, {20, 20}};
  OrbitCamera orbit(field, window.size());
  DrawList list;
  for (Input input; !input.quit; input = window.poll()) {
    orbit.update(input);
    list.clear();
    list.camera = orbit.camera();
    list.ground.area = field;
    list.add_crowd(pill, 1)[0] = {.at = {3, 4}, .color = Color::hex(0xe05040)};
    list.overlay.add_text({10, 10}, "One pill");
    FrameStats s = renderer.draw(list, executor);
    window.present();
    (void)input.text;
    (void)input.stick;
    (void)input.direction();
    (void)input.wheel;
    (void)input.held(Key::a);
    input.pressed(Key::digit1);
    input.pressed(Key::space);
  }
  write_png("last.png", renderer.read_image());
  (void)list.sky;
  (void)list.props;
  (void)list.sprites;
  (void)&Ground::picture;
  list.add_pieces(pill, 1);
  glm::vec3 size;
  Mesh m = Mesh().append(box_mesh(size), glm::vec3(0, -size.y / 2, 0));
  (void)m.vertices[0].paint;
  Color c;
  Picture pic{Image{}};
  auto& o = list.overlay;
  o.add_rectangle(field, c, 2);
  o.add_line({}, {}, 1, c);
  o.add_circle({}, 1, c);
  o.add_ring({}, 1, 1, c);
  o.add_polygon(std::array<Vec2, 3>{}, c);
  o.add_picture(pic, field, field, c);
  o.set_order(1);
  text_width("a", {});
  can_draw("a");
  Fit::of(field, window.size());
  (void)Detail::low;
  (void)Detail::medium;
  (void)Detail::full;
  (void)Detail::automatic;
  (void)&Renderer::set_frame_budget;
  window.set_text_input(true);
  const Sound thud = synthesise({
      {.wave = Wave::sine, .from_hertz = 160, .to_hertz = 50, .seconds = 0.25F, .volume = 0.7F},
      {.wave = Wave::noise,
       .from_hertz = 3000,
       .to_hertz = 400,
       .start_seconds = 0,
       .seconds = 0.1F,
       .volume = 0.3F},
  });
  (void)Wave::triangle;
  (void)Wave::square;
  Speaker speaker;
  SoundList sounds;
  sounds.clear();
  sounds.play(thud, 0.8F, -0.5F);
  speaker.play(sounds);
  const Model knight = with_simpler_levels(fitted(read_gltf("knight.glb"), 2));
}

struct Hurry {
  static constexpr std::string_view name = "h";
};
struct Build {
  static constexpr std::string_view name = "b";
  Vec2 at;
};
struct Move {
  static constexpr std::string_view name = "m";
  std::uint32_t player;
};

struct OldScene : Scene {
  void add_systems(Schedule&) const override;
  void populate(World&, Random) const override;
  std::vector<std::string_view> revisions() const override { return {"x"}; }
  void migrate(SavedWorld& saved, std::size_t revision) const override {
    if (revision < 1) saved.rename_type("Armour", "Shield");
  }
  void complete(World&, std::size_t) const override;
  Refusal check(const World&) const override;
  void dump(const World&, JsonWriter& json) const override { json.field("gold", 1); }
  void add_commands(CommandTable& table) const override {
    table
        .add<Move>(
            "h",
            [](Form& f, Move& m) {
              f.required("p", m.player, Whole{0, 1}, "x");
            },
            [](World&, Move, Random) -> Refusal { return {}; })
        .by_seat(&Move::player)
        .reads_files();
    add_hand_over(table, [](World& world, const HandOver& command) -> Refusal { return {}; });
  }
  std::vector<Seat> seats(const World& world) const override;
};

struct OldView : View {
  OldView(const OldScene&);
  Fit fit;
  Tween tween;
  std::size_t deaths = 0;
  const Sound pop = synthesise({{.from_hertz = 600, .to_hertz = 120}});
  void before_tick(const World& world, Executor& executor) override {
    tween.remember<Position>(world, executor);
  }
  void after_tick(const World&, EventLog events) override { deaths += events.of<Died>().size(); }
  void play_sounds(const Frame&, SoundList& list) override { list.play(pop); }
  void draw(const Frame& frame, DrawList& list) override {
    Vec2 at, step;
    int gold = 0;
    Input input;
    const auto map = std::make_shared<const tiles::Map>(tiles::read_map("cave.tmx"));
    at = tiles::slide(*map, {at, 16}, step);
    const tiles::MapArt art(map);
    const Camera2D camera = Camera2D::following(at, {16, 16}, map->size, input.size);
    art.draw(camera, {.seconds = frame.seconds()}, list.sprites);
    Ui ui(frame.input, list.overlay);
    ui.panel(box_at({10, 10}, {520, 50}));
    ui.text({24, 24}, "Gold " + std::to_string(gold), {.size = 20});
    if (ui.button(box_at({390, 17}, {130, 36}), "Next wave")) frame.send(Hurry{});
    if (frame.input.pressed(Button::left) && !ui.covers_mouse())
      frame.send(Build{fit.to_field(frame.input.mouse)});
    if (!frame.rejections().empty()) {
      const Rejection& last = frame.rejections().back();
      (void)last.command;
      const double age = frame.seconds() - static_cast<double>(last.tick) / ticks_per_second;
      if (age < 2) ui.text({550, 24}, last.reason, {.color = theme::warning});
    }
    ui.text({}, "a", {.size = 1, .color = {}, .align = Align::left, .bold = true});
    ui.text({}, "a", {1, Color{}, Align::left, true});
    ui.button(Box{}, "a", {.chosen = true, .enabled = true, .text_size = 3});
    ui.button(Box{}, "a", {true, true, 3});
    ui.paragraph(Vec2{}, 100, "a");
    const Vec2 shown = tween.at(Entity{}, at, frame.between_ticks);
    frame.requests.speed = 0;
    frame.requests.leave = true;
    frame.requests.next = frame.launch;
    frame.requests.warning = "a";
    (void)frame.inspected;
    (void)frame.uncovered;
    (void)frame.replaying;
    (void)frame.altered;
    (void)frame.party;
    (void)&Launch::meeting;
    (void)&View::locate;
    (void)&View::after_jump;
    (void)&View::dump;
    (void)&Program::tools;
    (void)list.fit;
  }
};

void follow(Health&, Buffer<Way>& r) {
  r.insert(0, {});
  r.erase(0);
}
void relatives(Entity e, BufferLookup<Way>, Commands c, Hierarchy, Lookup<Position> l, Tick, Dt, Random r,
               Added<Health>) {
  c.append(e, Way{});
  c.set_parent(e, e);
  c.create_child(e, Position{});
  c.instantiate_child(e, e);
  l.has(e);
  l.get(e);
  l.find(e);
  r.below(2);
  r.fraction();
  r.between(1.F, 2.F);
}
void changes(Health, Changed<Health> c) { (void)c.before; }
void observers(Observer<Health> h) {
  for (const auto& [e, l] : h.removed) {
  }
  (void)h.added;
}
void sums(Write<Index> i, Query<const Health&> q, Workers w) {
  auto v = [](Health h) { return h.left; };
  q.sum(w, v);
  q.min(w, v);
  q.max(w, v);
  q.reduce(w, 0.F, v, std::plus<>{});
  i->rebuild(w, q, [](Health) { return Placement{{}, 1, 0}; });
  i->nearest({}, 1);
  i->within({}, 1, [](Neighbour) {});
}

void worlds(World& world, Game& game, Simulation& town, Simulation& cave, Executor& executor, Schedule& s,
            Entity e) {
  Snapshot snapshot;
  snapshot.take(game.world());
  game.restore(snapshot);
  snapshot.restore(world);
  tick_together(std::array{&town, &cave}, executor);
  move_entity(town.world(), e, cave.world());
  s.add<follow>("a")
      .add<relatives>("b")
      .add<changes>("c")
      .add<observers>("d")
      .add<sums>("e")
      .add<propagate_transforms>("p")
      .after("a")
      .before("b")
      .while_exists<Wind>();
  add_buffer<Way>(world, e);
  buffer_of<Way>(world, e);
  world.set(e, HasBuffer<Way>{});
  world.disable<Stunned>(e);
  world.enable<Stunned>(e);
  world.is_disabled<Stunned>(e);
  world.destroy_all<With<Burning>>();
  world.set_all<Position, Without<Burning>>(Stunned{2});
  world.remove_all<Burning, With<Stunned>>();
  world.disable_all<Stunned>();
  world.enable_all<Stunned>();
  world.instantiate(world.create_prefab(Position{}));
  world.instantiate_many(e, 3);
  world.alive(e);
  set_parent(world, e, e);
  parent_of(world, e);
  children_of(world, e);
  each_descendant(world, e, [](Entity) {});
  Rotation::from_degrees(1);
  Rotation::from_radians(1);
  Rotation::towards({});
  Transform t;
  t.inverse() * t;
  Vec2 a;
  Box b;
  dot(a, a);
  length(a);
  distance_squared(a, a);
  direction_of(a);
  perpendicular(a);
  lerp(a, a, 1);
  min(a, a);
  max(a, a);
  b.contains(a);
  b.grown(1);
  b.centre();
  b.size();
  clamp(a, b);
  to_ticks(1.F);
}
