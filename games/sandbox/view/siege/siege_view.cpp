#include "sandbox/view/siege/siege_view.hpp"

#include "sandbox/sim/skirmish/players.hpp"
#include "sandbox/view/health_bars.hpp"

namespace sandbox {

StrategyCamera& SiegeView::camera(const Frame& frame) {
  constexpr float first_distance = 190;
  constexpr float tallest = 6;
  if (!camera_)
    camera_.emplace(frame.world.singleton<Field>().area, frame.input.size, tallest)
        .look_at(keep_point, first_distance);
  return *camera_;
}

void SiegeView::control(const Frame& frame) {
  has_window_ = true;
  const bool is_over = frame.world.singleton<Siege>().is_over();
  const bool has_seat =
      frame.party != nullptr ? frame.party->own_seat().has_value() : !is_computer(frame.world, 0);
  frame.requests.worth_keeping = (has_seat || frame.party != nullptr) && !is_over;
  hud_.commands = has_seat && !frame.replaying && !is_over;
  if (std::exchange(was_over_, is_over) != is_over) {
    hud_.watches = false;
    hud_.menu = {};
  }
  if (hud_.look_at) camera(frame).look_at(*std::exchange(hud_.look_at, {}));
  camera(frame).update(frame.input);

  const bool is_busy = hud_.tool.kind() != BuildTool::Kind::none || !troops_.selection().entities().empty();
  if (frame.input.pressed(MenuKey::pause) && !is_busy) frame.shell->open(GameShell::Menu::pause);
  if (frame.input.pressed(MenuKey::pause) || !hud_.commands) {
    hud_.tool = {};
    troops_.selection().select({});
  }
  if (hud_.commands) command(frame);

  // A paused game runs for a tick to carry out a move.
  frame.requests.speed = !hud_.paused                  ? SiegeHudState::speeds[hud_.speed]
                         : frame.has_command_waiting() ? 1
                                                       : 0;
}

void SiegeView::command(const Frame& frame) {
  const Camera& eye = camera(frame).camera();
  Input input = frame.input;
  if (mouse_on_interface_ && input.pressed(Button::left)) input.forget(Button::left);
  if (mouse_on_interface_) input.forget(Button::right);
  if (std::exchange(hud_.select_all, false)) {
    std::vector<Entity> all;
    frame.world.each([&](Entity unit, Team team) {
      if (team.number == defenders) all.push_back(unit);
    });
    troops_.selection().select(std::move(all));
    hud_.tool = {};
  }
  if (hud_.tool.kind() != BuildTool::Kind::none) {
    const bool points_at_ground = !mouse_on_interface_ && Box{{}, input.size.extent()}.contains(input.mouse);
    hud_.tool.control(frame, input,
                      points_at_ground ? land_.ground().under(eye, input.mouse, input.size) : std::nullopt);
    input.forget(Button::left);
    input.forget(Button::right);
  }
  troops_.control(frame, input, eye, land_.ground(), defenders);
}

void SiegeView::after_tick(const World& world, EventLog events) {
  for (const Died& death : events.of<Died>()) land_.stain(death.at);
  units_.after_tick(world, events);
  fort_.after_tick(world, events);
  sounds_.after_tick(world, events);
}

void SiegeView::after_jump(const World& /*world*/) {
  land_ = {};
  units_.after_jump();
  fort_.forget();
}

void SiegeView::draw(const Frame& frame, DrawList& list) {
  if (!warning_.empty()) frame.requests.warning = std::exchange(warning_, {});
  list.camera = camera(frame).camera();
  land_.draw(frame.world, list);
  const DefendersSight sees(frame.world);
  const auto is_shown = [&](Vec2 at, Team team) { return team.number == defenders || sees(at); };
  units_.draw(frame, tween_, list, is_shown);
  draw_health_bars(frame, units_, tween_, list, is_shown);

  const BuildTool& tool = hud_.tool;
  const bool allowed =
      tool.kind() != BuildTool::Kind::demolish && tool.cost() <= frame.world.singleton<Siege>().gold;
  fort_.draw(frame, tool.planned(), allowed ? Color::hex(0x9dff8a) : Color::hex(0xff5a4a), list);
  if (tool.planned().size() == 1 && tool.cost() > 0 && type_of(tool.planned()[0].kind).range > 0) {
    const Vec2 at = frame.world.singleton<NavGrid>().box_of(tool.planned()[0].cells()).centre();
    list.decals.push_back({at, type_of(tool.planned()[0].kind).range, theme::text.with_alpha(150), 0.25F});
  }
  troops_.draw(frame, units_, tween_, list);
  show_interface(frame, list);
}

void SiegeView::show_interface(const Frame& frame, DrawList& list) {
  constexpr float notice_seconds = 2.5F;
  hud_.notice_seconds -= frame.input.seconds;
  const std::span<const Rejection> rejections = frame.rejections();
  if (std::exchange(rejections_seen_, rejections.size()) < rejections.size() &&
      rejections.back().seat.value_or(0) == own_player(frame)) {
    hud_.notice = capitalised(rejections.back().reason) + '.';
    hud_.notice_seconds = notice_seconds;
  }

  Ui ui(frame.input, list.overlay, {1280, 720}, {1200, 500});
  show_siege_status(frame, ui, hud_);
  if (hud_.commands) show_siege_moves(frame, ui, hud_);
  show_siege_minimap(frame, ui, hud_, land_.minimap(), list.camera);
  const bool may_ask =
      has_window_ && !hud_.watches && !frame.replaying && !frame.inspected && !frame.shell->has_menu_open();
  if (may_ask && frame.world.singleton<Siege>().is_over()) {
    show_siege_end(frame, ui, hud_);
  } else if (may_ask && frame.party == nullptr && is_computer(frame.world, 0)) {
    show_siege_start(frame, ui, hud_);
  }
  mouse_on_interface_ = ui.covers_mouse();
}

std::optional<Box> SiegeView::locate(const Frame& frame, const DrawList& list, Entity entity) const {
  if (const std::optional<Building> building = frame.world.find<Building>(entity)) {
    return pixels_around(list.camera, frame.input.size, frame.world.get<Position>(entity).at,
                         static_cast<float>(type_of(building->kind).side) / 2, 0,
                         fort_.height_of(building->kind));
  }
  return units_.locate(frame, list, tween_, entity);
}

}  // namespace sandbox
