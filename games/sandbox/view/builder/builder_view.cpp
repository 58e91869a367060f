#include "sandbox/view/builder/builder_view.hpp"

#include "muster/audio/synthesiser.hpp"

#include "sandbox/view/actions.hpp"
#include "sandbox/view/health_bars.hpp"

namespace sandbox {

BuilderView::BuilderView(const SkirmishScene& scene)
    : types_(scene.types()),
      units_(load_unit_models(scene.looks(), warning_)),
      horn_(synthesise({{Wave::square, 131, 0, 0, 0.4F, 0.12F}, {Wave::square, 196, 0, 0.3F, 1.1F, 0.14F}})),
      fanfare_(synthesise({{Wave::triangle, 392, 0, 0, 0.3F, 0.4F},
                           {Wave::triangle, 523, 0, 0.2F, 0.3F, 0.4F},
                           {Wave::triangle, 784, 0, 0.4F, 1.3F, 0.45F}})),
      clash_(synthesise({{Wave::noise, 3000, 600, 0, 0.09F, 0.12F}, {Wave::sine, 170, 90, 0, 0.1F, 0.12F}})) {
}

OrbitCamera& BuilderView::camera(const Frame& frame) {
  const Box field = frame.world.singleton<Field>().area;
  // The camera looks across the longer side. The margin keeps the field above the bar.
  const Vec2 size = field.size();
  const Box framed = size.x > size.y ? Box{field.low, field.high + Vec2{0, size.y / 6}}
                                     : Box{field.low - Vec2{size.x / 6, 0}, field.high};
  if (std::exchange(framed_, field) != field || !camera_) camera_.emplace(framed, frame.input.size, 4);
  return *camera_;
}

void BuilderView::control(const Frame& frame) {
  const BattlePhase phase = frame.world.singleton<BuiltBattle>().phase;
  Input input = frame.input;
  if (mouse_on_interface_ && input.pressed(Button::left)) input.forget(Button::left);
  if (mouse_on_interface_ && input.pressed(Button::right)) input.forget(Button::right);
  const bool uses_mouse =
      !frame.replaying &&
      (phase == BattlePhase::painting || (phase == BattlePhase::fighting && hud_.commanded < team_count));
  Input for_camera = input;
  if (uses_mouse || mouse_on_interface_) {
    for_camera.forget(Button::left);
    for_camera.forget(Button::right);
  }
  camera(frame).update(for_camera);

  brush_at_.reset();
  if (phase == BattlePhase::painting && uses_mouse) paint(frame, input);
  if (phase == BattlePhase::fighting) command(frame, input);
  if (input.pressed(MenuKey::pause)) frame.shell->open(GameShell::Menu::pause);
  const float speed = phase == BattlePhase::fighting ? BuilderHudState::speeds.at(hud_.speed) : 1;
  const bool is_still = hud_.paused && phase == BattlePhase::fighting && !frame.has_command_waiting();
  frame.requests.speed = is_still ? 0 : speed;
}

void BuilderView::paint(const Frame& frame, const Input& input) {
  if (input.pressed(actions::fight)) frame.send(StartBattle{});
  if (input.pressed(actions::undo_stroke)) frame.send(UndoPainting{});
  const Box near_field = frame.world.singleton<Field>().area.grown(BuilderHudState::brushes.back());
  const std::optional<Vec2> ground = camera(frame).camera().ground_at(input.mouse, input.size);
  if (ground && near_field.contains(*ground) && (stroke_ || !mouse_on_interface_)) brush_at_ = ground;

  const bool erases = input.held(Button::right);
  const bool begins = input.pressed(Button::left) || input.pressed(Button::right);
  if (begins || (!erases && !input.held(Button::left))) stroke_.reset();
  if (!brush_at_ || (!begins && !stroke_) || brush_at_ == stroke_) return;
  frame.send(Paint{erases ? Paint::With::nothing : hud_.with, hud_.team, hud_.type, *brush_at_, stroke_,
                   BuilderHudState::brushes.at(hud_.brush_in_use())});
  stroke_ = brush_at_;
}

void BuilderView::command(const Frame& frame, const Input& input) {
  if (input.pressed(actions::fight)) hud_.paused = !hud_.paused;
  if (input.pressed(actions::take_command)) hud_.commanded = (hud_.commanded + 1) % (team_count + 1);
  const std::span<const Entity> selected = troops_.selection().entities();
  const auto team = static_cast<std::uint32_t>(hud_.commanded);
  if (!selected.empty() && frame.world.find<Team>(selected.front()).value_or(Team{team}).number != team)
    troops_ = {};
  if (team == team_count) return;
  troops_.control(frame, input, camera(frame).camera(), {}, team);
  if (!std::exchange(hud_.charges, false) && !input.pressed(actions::charge)) return;
  Order order{.team = team, .mode = OrderMode::hunt};
  if (!troops_.selection().entities().empty()) order.units = EntityList(troops_.selection().entities());
  frame.send(order);
}

void BuilderView::after_tick(const World& world, EventLog events) {
  const auto& battle = world.singleton<BuiltBattle>();
  if (const std::pair now(battle.phase, battle.began); std::exchange(seen_, now) != now) {
    if (!battle.is_over()) after_jump(world);
    if (battle.phase != BattlePhase::painting) cue_ = battle.is_over() ? &fanfare_ : &horn_;
  }
  units_.after_tick(world, events);
  if (const std::span<const Died> deaths = events.of<Died>(); !deaths.empty())
    fell_at_ = deaths[deaths.size() / 2].at;
}

void BuilderView::after_jump(const World& world) {
  const auto& battle = world.singleton<BuiltBattle>();
  seen_ = {battle.phase, battle.began};
  units_.after_jump();
  troops_ = {};
  hud_.paused = hud_.looks_at_field = false;
  hud_.speed = 0;
  hud_.menu = {};
}

void BuilderView::draw(const Frame& frame, DrawList& list) {
  constexpr float notice_seconds = 2.5F;
  if (!warning_.empty()) frame.requests.warning = std::exchange(warning_, {});
  const auto& battle = frame.world.singleton<BuiltBattle>();
  list.camera = camera(frame).camera();
  list.sky = {Color::hex(0x1b2a22), Color::hex(0x263b2c)};
  list.ground = {frame.world.singleton<Field>().area, Color::hex(0x6f9c55)};
  walls_.draw(frame.world.singleton<NavGrid>(), list);
  fences_.draw(frame.world.singleton<NavGrid>(), list);
  if (battle.phase == BattlePhase::painting) {
    battle.plan.each_unit([&](Vec2 at, std::uint32_t type, std::uint32_t team) {
      units_.add_figure(frame, type, team, {at, {team == 0 ? 1.F : -1.F, 0}, team_colors[team]});
    });
  }
  const auto everyone = [](Vec2 /*at*/, Team /*team*/) { return true; };
  units_.draw(frame, tween_, list, everyone);
  draw_health_bars(frame, units_, tween_, list, everyone);
  troops_.draw(frame, units_, tween_, list);
  if (brush_at_) {
    list.decals.push_back({*brush_at_, BuilderHudState::brushes.at(hud_.brush_in_use()),
                           hud_.with == Paint::With::units ? team_colors[hud_.team] : theme::text, 0.35F});
  }

  hud_.notice_seconds -= frame.input.seconds;
  if (std::exchange(rejections_seen_, frame.rejections().size()) < frame.rejections().size()) {
    hud_.notice = capitalised(frame.rejections().back().reason) + '.';
    hud_.notice_seconds = notice_seconds;
  }
  Ui ui(frame.input, list.overlay, {1280, 720}, {1220, 500});
  show_builder_hud({frame, ui, hud_, units_, types_});
  mouse_on_interface_ = ui.covers_mouse();
}

void BuilderView::play_sounds(const Frame& frame, SoundList& list) {
  list.play_music(music_, {.volume = seen_.first == BattlePhase::fighting ? 0.5F : 0.25F});
  list.listener = listener_of(camera(frame).camera(), frame.input.size);
  if (cue_ != nullptr) list.play(*std::exchange(cue_, nullptr));
  const std::optional<Vec2> fell_at = std::exchange(fell_at_, std::nullopt);
  if (clashes_.fires(fell_at.has_value(), frame.input.seconds) && fell_at) list.play_at(clash_, *fell_at);
}

}  // namespace sandbox
