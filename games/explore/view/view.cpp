#include "explore/view/view.hpp"

#include "explore/sim/commands.hpp"
#include "explore/sim/quest.hpp"
#include "explore/view/actions.hpp"

namespace explore {
namespace {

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
    : chequer_(Image{{2, 1}, {blank_light, blank_dark}}), zoom_(scene.zoom()) {
  if (scene.map_file()) reloader_.emplace(*scene.map_file());
}

void ExploreView::check_assets(const ExploreScene& scene) {
  if (!scene.map_file()) return;
  const Terrain& terrain = scene.terrain();
  for (std::uint32_t number = 0; number < terrain.count(); ++number) {
    for (const std::string& warning : terrain.asset(number)->warnings)
      std::fprintf(stderr, "warning: %s\n", warning.c_str());
    // The first map is drawn at once. The others must not fail when the player gets there.
    if (number > 0) const tiles::MapArt art(terrain.asset(number).shared());
  }
}

void ExploreView::control(const Frame& frame) {
  const Input& input = frame.input;
  if (!has_ended_ && !narrator_.is_talking() && !frame.replaying && ended_at(frame.world)) {
    has_ended_ = true;
    screen_ = Screen::ending;
    sounds_.cue(Sounds::Cue::end);
  }
  steer_by_keys(frame);
  frame.requests.speed = screen_ == Screen::journal ? 0 : 1;
  if (screen_ != Screen::none) {
    if (input.pressed(MenuKey::back) || (screen_ == Screen::journal && input.pressed(actions::journal)))
      screen_ = Screen::none;
    return;
  }
  control_talk(frame);
  zoom_ = zoomed(zoom_, input);
  if (input.pressed(actions::journal)) screen_ = Screen::journal;
  if (input.pressed(actions::minimap)) minimap_shown_ = !minimap_shown_;
  if (input.pressed(actions::hide_keys)) keys_shown_ = !keys_shown_;
  if (input.pressed(MenuKey::pause)) frame.shell->open(GameShell::Menu::pause);
  if (reloader_ && !frame.replaying && reloader_->update(frame))
    narrator_.announce({"Map reloaded", ""}, frame.seconds(), 1.5);
  const tiles::MapAsset& map =
      frame.world.singleton<Terrain>().asset(frame.world.singleton<Terrain>().current);
  if (std::exchange(warned_of_, map.hash()) != map.hash() && !map->warnings.empty() && reloader_)
    narrator_.announce({"Part of this map was skipped", map->warnings.front()}, frame.seconds(), 8);
}

void ExploreView::steer_by_keys(const Frame& frame) {
  // A walk that was under way in a save or in the past must end, unless its keys are held now.
  if (std::exchange(steered_by_past_, frame.replaying))
    steered_ = frame.world.singleton<Steering>().direction;

  // One command a tick, so that a tap shorter than a tick still takes a step.
  const Vec2 direction = screen_ == Screen::none ? frame.input.direction() : Vec2{};
  const std::uint64_t tick = frame.world.singleton<Clock>().tick;
  if (frame.replaying || direction == steered_ || tick == steered_at_) return;
  steered_ = direction;
  steered_at_ = tick;
  frame.send(Steer{{static_cast<int>(steered_.x), static_cast<int>(steered_.y)}});
}

void ExploreView::control_talk(const Frame& frame) {
  const Input& input = frame.input;
  const bool by_key = input.pressed(actions::talk) || input.pressed(Key::enter);
  if (!narrator_.is_talking()) return by_key ? frame.send(Talk{}) : walk_by_mouse(frame);
  held_seconds_.reset();
  if (!by_key && !input.pressed(Button::left)) return;
  narrator_.turn_page();
  sounds_.cue(Sounds::Cue::word);
}

// While the button stays down, the player follows the mouse.
void ExploreView::walk_by_mouse(const Frame& frame) {
  constexpr float seconds_to_repeat = 0.25F;
  const Input& input = frame.input;
  if (!input.held(Button::left)) held_seconds_.reset();
  if (held_seconds_) *held_seconds_ += input.seconds;
  if (!input.pressed(Button::left) && held_seconds_.value_or(0) < seconds_to_repeat) return;
  Vec2 at = camera_on(frame, actors_.player(frame).low).corner() + input.mouse / zoom_;
  if (!minimap_.empty() && minimap_.contains(input.mouse))
    at = (input.mouse - minimap_.low) * (map_of(frame.world).size.x / minimap_.size().x);
  bool is_person = false;
  frame.world.each([&](Fixture fixture, Source source) {
    is_person = is_person || (fixture.box.contains(at) &&
                              role_of(map_of(frame.world).objects[source.object]) == Role::person);
  });
  frame.send(WalkTo{at, is_person && input.pressed(Button::left)});
  held_seconds_ = is_person ? std::nullopt : std::optional(0.F);
}

void ExploreView::after_tick(const World& world, EventLog events) {
  actors_.after_tick(world, !events.of<Travelled>().empty());
  narrator_.after_tick(world, events);
  sounds_.note(events);
  const double now = static_cast<double>(world.singleton<Clock>().tick - 1) / ticks_per_second;
  for (const Found found : events.of<Found>())
    burst_ = {found.is_gift() ? player_square(world)
                              : world.singleton<Terrain>().asset(found.map)->objects[found.object].box,
              now};
  if (events.of<Travelled>().empty()) return;
  arrived_at_ = now;
  burst_.reset();
  held_seconds_.reset();
}

void ExploreView::after_jump(const World& world) {
  actors_.after_jump(world);
  steered_by_past_ = true;
  steered_at_ = UINT64_MAX;
  narrator_ = {};
  screen_ = Screen::none;
  has_ended_ = false;
  burst_.reset();
  arrived_at_ = -1;
  if (reloader_) reloader_->watch(world.singleton<Terrain>());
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
  const Terrain& terrain = frame.world.singleton<Terrain>();
  if (!atlas_ || !atlas_->is_of(terrain)) atlas_.emplace(terrain);
  const Atlas::Page& page = atlas_->page(terrain.current);
  list.sky = {page.background, page.background};
  if (terrain.here().layers.empty()) draw_blank_ground(camera, terrain.here().size, list);
  const auto is_still = [](const tiles::Object& object) {
    const Role role = role_of(object);
    return role == Role::scenery || role == Role::sign || role == Role::way;
  };
  page.art.draw(
      camera,
      {.seconds = frame.seconds(), .shows = is_still, .actors = actors_.sprites(frame, camera, page.art)},
      list.sprites);
  // Over the player this changes nothing, and over a tree it shows where they are.
  list.sprites.emplace_back(actors_.player_sprite(frame, camera)).tint.a = 90;
  draw_marks(frame, camera, list.overlay);

  Ui ui(frame.input, list.overlay, {800, 600}, {760, 400});
  HudParts parts{actors_.player(frame), minimap_shown_ && !frame.inspected,
                 keys_shown_ && !frame.inspected && !frame.replaying,
                 screen_ == Screen::none ? narrator_.message(frame, page.signs) : std::nullopt};
  if (reloader_ && !reloader_->problem().empty())
    parts.message = {"The saved map cannot be used", reloader_->problem(), theme::warning};
  minimap_ = draw_hud(frame, ui, *atlas_, camera, parts);
  if (!frame.inspected && !frame.shell->has_menu_open()) show_screen(frame, ui, *atlas_);
}

void ExploreView::show_screen(const Frame& frame, Ui& ui, Atlas& atlas) {
  bool stays = true;
  if (screen_ == Screen::journal) stays = show_journal(frame, ui, atlas, journal_);
  if (screen_ == Screen::ending) stays = show_ending(frame, ui, menu_, ended_at(frame.world).value_or(0));
  if (!stays) screen_ = Screen::none;
}

void ExploreView::draw_blank_ground(const Camera2D& camera, Vec2 size, DrawList& list) const {
  constexpr float side = 96;
  const Box world{{}, size};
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

// Where the player is going, the fade after a way, and the sparks of a find.
void ExploreView::draw_marks(const Frame& frame, const Camera2D& camera, Overlay& overlay) const {
  const Vec2 half = actors_.player(frame).size() / 2;
  if (const std::vector<Vec2>& route = frame.world.singleton<Steering>().route; !route.empty())
    overlay.add_ring(camera.to_screen(route.front() + half), 9, 3, theme::text.with_alpha(170));
  if (const double dark = 1 - (frame.seconds() - arrived_at_) / 0.4; dark > 0)
    overlay.add_rectangle({{}, frame.input.size.extent()},
                          {0, 0, 0, static_cast<std::uint8_t>(255 * std::min(dark, 1.0))});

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

void ExploreView::dump(const Frame& frame, JsonWriter& json) const {
  const Vec2 player = frame.world.get<Position>(frame.world.singleton<Quest>().player).at;
  const Vec2 corner = camera_on(frame, player).corner();
  json.field("camera", corner).field("player_on_screen", (player - corner) * zoom_);
}

}  // namespace explore
