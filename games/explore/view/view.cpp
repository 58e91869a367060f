#include "explore/view/view.hpp"

#include "muster/audio/synthesiser.hpp"

#include "explore/sim/commands.hpp"
#include "explore/view/actions.hpp"

namespace explore {
namespace {

constexpr Color beyond_the_world = Color::hex(0x141b18);
constexpr Color blank_light = Color::hex(0x5d8f55);
constexpr Color blank_dark = Color::hex(0x55854e);

Sound arpeggio(std::initializer_list<float> pitches, float pace) {
  std::vector<Tone> tones;
  for (const float hertz : pitches) {
    tones.push_back({Wave::triangle, hertz, 0, pace * static_cast<float>(tones.size()), 0.45F, 0.3F});
  }
  return synthesise(tones);
}

bool quest_done(const World& world) {
  const auto& quest = world.singleton<Quest>();
  return quest.left == 0 && !quest.found.empty();
}

float zoomed(float zoom, const Input& input) {
  constexpr std::array steps{
      ExploreScene::least_zoom, 1.F / 3, 0.5F, 2.F / 3, 1.F, 4.F / 3, 2.F, 3.F, 4.F, 6.F,
      ExploreScene::most_zoom};
  if ((input.pressed(actions::zoom_in) || input.wheel > 0) && zoom < steps.back())
    return *std::ranges::upper_bound(steps, zoom);
  if ((input.pressed(actions::zoom_out) || input.wheel < 0) && zoom > steps.front())
    return *(std::ranges::lower_bound(steps, zoom) - 1);
  return zoom;
}

}  // namespace

ExploreView::ExploreView(const ExploreScene& scene)
    : chequer_(Image{{2, 1}, {blank_light, blank_dark}}),
      chime_(arpeggio({784, 988, 1319}, 0.07F)),
      fanfare_(arpeggio({523, 659, 784, 1047, 784, 1047, 1319, 1568}, 0.12F)),
      zoom_(scene.zoom()) {
  if (scene.map_file()) reloader_.emplace(*scene.map_file());
}

void ExploreView::control(const Frame& frame) {
  // A walk that was under way in a save or in the past must end, unless its keys are held now.
  if (std::exchange(steered_by_past_, frame.replaying))
    steered_ = frame.world.singleton<Steering>().direction;

  // One command a tick, so that a tap shorter than a tick still takes a step.
  const Input& input = frame.input;
  const std::uint64_t tick = frame.world.singleton<Clock>().tick;
  if (!frame.replaying && input.direction() != steered_ && tick != steered_at_) {
    steered_ = input.direction();
    steered_at_ = tick;
    frame.send(Steer{{static_cast<int>(steered_.x), static_cast<int>(steered_.y)}});
  }
  zoom_ = zoomed(zoom_, input);
  if (input.pressed(actions::minimap)) minimap_shown_ = !minimap_shown_;
  if (input.pressed(actions::hide_keys)) keys_shown_ = !keys_shown_;
  if (input.pressed(MenuKey::accept) && quest_done(frame.world)) frame.requests.next = frame.launch;
  if (input.pressed(MenuKey::pause)) frame.shell->open(GameShell::Menu::pause);
  if (reloader_ && !frame.replaying && reloader_->update(frame))
    announce({"Map reloaded", ""}, frame.seconds(), 1.5);
}

void ExploreView::announce(Message message, double from, double seconds) {
  message_ = std::move(message);
  message_until_ = from + seconds;
}

void ExploreView::after_tick(const World& world, EventLog events) {
  actors_.after_tick(world);
  const tiles::Map& map = map_of(world);
  const double now = static_cast<double>(world.singleton<Clock>().tick - 1) / ticks_per_second;
  for (const Found found : events.of<Found>()) {
    const tiles::Object& treasure = map.objects[found.object];
    burst_ = {treasure.box, now};
    cue_ = quest_done(world) ? &fanfare_ : &chime_;
    if (quest_done(world)) {
      const std::string ending(map.properties.text("ending"));
      announce({"You found them all!", ending + (ending.empty() ? "" : " ") +
                                           "Stay as long as you like, or press Enter to start again."},
               now, 15);
    } else {
      announce({treasure.name.empty() ? "A treasure" : treasure.name,
                std::string(treasure.properties.text("text"))},
               now, 4);
    }
  }
}

void ExploreView::after_jump(const World& world) {
  actors_.after_jump(world);
  steered_by_past_ = true;
  steered_at_ = UINT64_MAX;
  message_until_ = -1;
  burst_.reset();
  cue_ = nullptr;
  if (reloader_) reloader_->watch(map_of(world).files);
}

std::optional<Box> ExploreView::locate(const Frame& frame, const DrawList& /*list*/, Entity entity) const {
  const std::optional<Box> box = actors_.locate(frame, entity);
  return box ? std::optional(camera_on(frame, actors_.player(frame).low).to_screen(*box)) : std::nullopt;
}

Camera2D ExploreView::camera_on(const Frame& frame, Vec2 player) const {
  const float side = frame.world.get<Body>(frame.world.singleton<Quest>().player).side;
  return Camera2D::following(player, {side, side}, map_of(frame.world).size, frame.input.size, zoom_);
}

void ExploreView::draw(const Frame& frame, DrawList& list) {
  render(frame, camera_on(frame, actors_.player(frame).low), list);
}

void ExploreView::render(const Frame& frame, const Camera2D& camera, DrawList& list) {
  const std::shared_ptr<const tiles::Map> map = frame.world.singleton<Terrain>().map.shared();
  const Color tiled_background = map->background.value_or(beyond_the_world);
  const Color background =
      lerp(beyond_the_world, tiled_background.with_alpha(255), static_cast<float>(tiled_background.a) / 255);
  if (!art_ || &art_->map() != map.get())
    hud_.emplace(art_.emplace(map), map->layers.empty() ? blank_dark : background);

  list.sky = {background, background};
  if (map->layers.empty()) draw_blank_ground(camera, list);
  const auto is_still = [](const tiles::Object& object) {
    return role_of(object) == Role::scenery || role_of(object) == Role::sign;
  };
  art_->draw(camera,
             {.seconds = frame.seconds(), .shows = is_still, .actors = actors_.sprites(frame, camera, *art_)},
             list.sprites);
  // Over the player this changes nothing, and over a tree it shows where they are.
  list.sprites.emplace_back(actors_.player_sprite(frame, camera)).tint.a = 90;
  draw_burst(frame, camera, list.overlay);

  Hud::Showing showing{actors_.player(frame), minimap_shown_ && !frame.inspected,
                       keys_shown_ && !frame.inspected && !frame.replaying,
                       frame.seconds() < message_until_ ? &message_ : nullptr};
  const Message trouble{"The saved map cannot be used", reloader_ ? reloader_->problem() : "",
                        theme::warning};
  if (!trouble.text.empty()) showing.message = &trouble;
  hud_->draw(frame, camera, showing, list.overlay);
}

void ExploreView::draw_blank_ground(const Camera2D& camera, DrawList& list) const {
  constexpr float side = 96;
  const Box world{{}, art_->map().size};
  const tiles::Layout squares{
      .tile_width = static_cast<int>(side), .tile_height = static_cast<int>(side), .origin = {}};
  const tiles::Cell end{static_cast<int>(std::ceil(world.high.x / side)),
                        static_cast<int>(std::ceil(world.high.y / side))};
  squares.for_each_cell(camera.view().grown(side), {{}, end}, [&](tiles::Cell cell) {
    const Vec2 texel{static_cast<float>((cell.x + cell.y) % 2), 0};
    list.sprites.push_back(
        {&chequer_, square_at(texel, 1), camera.to_screen(overlap(squares.box_of(cell), world))});
  });
}

void ExploreView::draw_burst(const Frame& frame, const Camera2D& camera, Overlay& overlay) const {
  constexpr int sparks = 14;
  constexpr double lifetime = 0.8;
  const float age =
      burst_ ? static_cast<float>(std::max(frame.seconds() - burst_->start, 0.0) / lifetime) : 1;
  if (age >= 1) return;
  const Box box = camera.to_screen(burst_->around);
  for (int spark = 0; spark < sparks; ++spark) {
    const float angle = 2 * pi * static_cast<float>(spark) / sparks;
    const float reach = box.size().x * std::sqrt(age) * (spark % 2 == 0 ? 1.6F : 1.1F);
    overlay.add_circle(box.centre() + Vec2{std::cos(angle), std::sin(angle)} * reach,
                       box.size().x * 0.12F * (1 - age), spark % 2 == 0 ? theme::accent : theme::text);
  }
}

void ExploreView::play_sounds(const Frame& /*frame*/, SoundList& list) {
  if (cue_ != nullptr) list.play(*std::exchange(cue_, nullptr));
}

void ExploreView::dump(const Frame& frame, JsonWriter& json) const {
  const Vec2 player = frame.world.get<Position>(frame.world.singleton<Quest>().player).at;
  const Vec2 corner = camera_on(frame, player).corner();
  json.field("camera", corner).field("player_on_screen", (player - corner) * zoom_);
}

}  // namespace explore
