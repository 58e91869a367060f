#include "forest/view/forest_view.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include "muster/draw/camera.hpp"

#include "forest/sim/commands.hpp"

namespace forest {
namespace {

constexpr float drawing_seconds = 0.022F;
constexpr double seconds_to_end_screen = 2.5;  // the tree's fall is seen first

}  // namespace

ForestView::ForestView(const ForestScene& scene)
    : setup_(&scene.setup()),
      layout_(scene.setup()),
      scenery_(layout_),
      unit_models_(scene.rules(), load_unit_models(scene.looks(), warning_)),
      unit_renderer_(unit_models_.models_for(scene.rules(), 0)),
      type_ids_(ids_of(scene.rules().units)) {
  hud_state_.preferences = scene.preferences();
  hud_state_.next_map = find_id(setup_->maps, setup_->map);
  hud_state_.next_opponent = Bot::none;
  for (std::uint32_t player = 0; player < layout_.grids().size(); ++player) {
    const Bot bot = setup_->bot_of(player);
    if (bot != Bot::none) hud_state_.next_opponent = bot;
    if (bot == Bot::none && !hud_state_.player) hud_state_.player = player;
  }
}

FieldCamera& ForestView::field_camera(const Frame& frame) {
  if (!field_camera_) field_camera_.emplace(layout_, frame.input.size);
  return *field_camera_;
}

void ForestView::control(const Frame& frame) {
  read_keys(frame);
  if (!hud_state_.menu_open) move_camera(frame);
  if (frame.party != nullptr) return control_network_game(frame);
  frame.requests.worth_keeping = hud_state_.player.has_value();
  const std::optional<std::string>& config = frame.launch.settings.config_file;
  if (config && !config_watch_) config_watch_.emplace(*config);
  if (config_watch_ && !frame.replaying && config_watch_->changed(frame.input.seconds)) reload(frame);
  if (std::exchange(hud_state_.restart, false)) restart(frame);

  const bool still = hud_state_.paused || hud_state_.menu_open;
  frame.requests.speed =
      static_cast<float>(speeds[frame.world.singleton<Match>().over ? 0 : hud_state_.speed]);
  if (still) frame.requests.speed = hud_state_.commanded ? 1 : 0;
}

// The others play on behind the menu, and only the host sets the speed.
void ForestView::control_network_game(const Frame& frame) {
  const Party& party = *frame.party;
  if (party.hosting) {
    const int speed = speeds[frame.world.singleton<Match>().over ? 0 : hud_state_.speed];
    frame.requests.speed = static_cast<float>(hud_state_.paused ? 0 : speed);
    return;
  }
  hud_state_.paused = party.speed == 0;
  hud_state_.speed =
      static_cast<std::size_t>(std::ranges::find(speeds, party.speed) - speeds.begin()) % speeds.size();
}

void ForestView::read_keys(const Frame& frame) {
  const Input& input = frame.input;
  const std::size_t types = std::min<std::size_t>(type_ids_.size(), 9);
  for (std::size_t type = 0; type < types; ++type) {
    if (input.pressed(static_cast<Key>(static_cast<std::size_t>(Key::digit1) + type))) hud_state_.type = type;
  }
  if (input.pressed(actions::next_speed)) hud_state_.speed = (hud_state_.speed + 1) % speeds.size();
  if (input.pressed(actions::faster) && hud_state_.speed + 1 < speeds.size()) ++hud_state_.speed;
  if (input.pressed(actions::slower) && hud_state_.speed > 0) --hud_state_.speed;
  if (input.pressed(actions::pause)) hud_state_.paused = !hud_state_.paused;
  if (input.pressed(MenuKey::pause) || (hud_state_.menu_open && input.pressed(MenuKey::back))) {
    hud_state_.menu_open = !hud_state_.menu_open;
    hud_state_.menu = {};
  }
}

// A drag that starts on a panel or a grid is not the camera's.
void ForestView::move_camera(const Frame& frame) {
  Input input = frame.input;
  if (drag_is_taken_) {
    input.set(Button::left, false);
    input.set(Button::right, false);
  }
  field_camera(frame).update(input, frame.world);
}

void ForestView::reload(const Frame& frame) {
  try {
    ForestScene fresh;
    configure(fresh, frame.launch.settings);
    unit_models_.add(frame.world.singleton<Match>().reloads + 1, fresh.rules(),
                     load_unit_models(fresh.looks()));
    frame.send(Reload{fresh.rules()});
    hud_state_.commanded = true;
    notice_ = {"Reloaded. A new map, grid or set of players waits for the next match.", false, 4};
  } catch (const InputError& error) {
    notice_ = {fmt::format("The last good settings stay. {}", error.what()), true,
               std::numeric_limits<float>::infinity()};
  }
}

void ForestView::restart(const Frame& frame) {
  std::vector<std::string_view> bots;
  for (const Player& player : frame.world.singleton<Match>().players) {
    bots.push_back(
        bot_names[static_cast<std::size_t>(player.bot == Bot::none ? Bot::none : hud_state_.next_opponent)]);
  }
  const Preferences& preferences = hud_state_.preferences;
  const bool learning = preferences.hints && frame.world.singleton<Match>().waves < 4;
  Launch next = frame.launch;
  next.settings.assignments.insert(next.settings.assignments.end(),
                                   {fmt::format("match.bots=['{}']", fmt::join(bots, "', '")),
                                    "match.map=" + in_quotes(setup_->maps[hud_state_.next_map].id),
                                    fmt::format("view={{debris={}, sound={}, hints={}}}", preferences.debris,
                                                preferences.sound, learning)});
  try {
    // The settings file may have been broken since this match began, and that must not end the program.
    ForestScene trial;
    configure(trial, next.settings);
    check_assets(trial);
    frame.requests.next = std::move(next);
  } catch (const InputError& error) {
    notice_ = {error.what(), true, 10};
    hud_state_.menu_open = false;
  }
}

void ForestView::update_unit_models(const World& world) {
  const auto& rules = world.singleton<Rules>();
  const std::uint32_t reloads = world.singleton<Match>().reloads;
  if (std::exchange(last_tick_.reloads, reloads) == reloads && ids_of(rules.units) == type_ids_) return;
  const std::size_t chosen = find_id(rules.units, type_ids_[hud_state_.type]);
  hud_state_.type = chosen < rules.units.size() ? chosen : 0;
  unit_renderer_ = UnitRenderer(unit_models_.models_for(rules, reloads));
  type_ids_ = ids_of(rules.units);
}

void ForestView::before_tick(const World& world, Executor& executor) {
  tween_.remember<Position>(world, executor);
  effects_.before_tick(world, executor);
}

void ForestView::after_tick(const World& world, EventLog events) {
  if (last_tick_.reloads != world.singleton<Match>().reloads) update_unit_models(world);
  const double time = world.seconds();
  unit_renderer_.after_tick(world, events);
  show_combat_events(world, events, time);
  show_match_events(world, time);
  hud_state_.commanded = false;
}

void ForestView::after_jump(const World& world) {
  update_unit_models(world);
  const auto& match = world.singleton<Match>();
  last_tick_ = {.waves = match.waves, .reloads = match.reloads, .players = match.players, .ended_at = {}};
  if (match.over) last_tick_.ended_at = -HUGE_VAL;
  unit_renderer_.after_jump();
  effects_.clear();
  debris_.clear();
  hud_state_.commanded = false;
  // A notice that never expires is about the settings file, which a jump does not change.
  if (std::isfinite(notice_.seconds_left)) notice_ = {};
}

std::optional<Box> ForestView::locate(const Frame& frame, const DrawList& list, Entity entity) const {
  constexpr float tree_radius = 3;
  constexpr float tree_height = 9;
  if (frame.world.has<Unit>(entity)) return unit_renderer_.locate(frame, list, tween_, entity);
  for (std::uint32_t team = 0; team < team_count; ++team) {
    if (frame.world.singleton<Match>().bases[team] == entity)
      return pixels_around(list.camera, frame.input.size, base_place(layout_, team), tree_radius, 0,
                           tree_height);
  }
  return effects_.locate(frame, list.camera, entity);
}

void ForestView::draw(const Frame& frame, DrawList& list) {
  if (!warning_.empty()) frame.requests.warning = std::exchange(warning_, {});
  frame.requests.frame_budget = drawing_seconds;
  if (frame.party != nullptr) {
    const std::optional<std::uint32_t> seat = frame.party->own_seat();
    hud_state_.player = seat < layout_.grids().size() ? seat : std::nullopt;
    if (frame.party->phase == Party::Phase::over) effects_.clear();  // no more ticks come to fade them
  }
  list.camera = field_camera(frame).camera();
  scenery_.draw(frame.world, list);
  if (!hud_state_.preferences.debris) debris_.clear();
  debris_.draw(frame.seconds(), list);
  list.overlay.set_order(-1);
  effects_.draw(frame, unit_renderer_, tween_, list);
  list.overlay.set_order(0);
  draw_hud(frame, list);
  unit_renderer_.draw(frame, tween_, list);
}

void ForestView::draw_hud(const Frame& frame, DrawList& list) {
  const std::span<const Rejection> rejections = frame.rejections();
  for (std::size_t index = std::exchange(last_tick_.rejections, rejections.size()); index < rejections.size();
       ++index) {
    if (frame.party != nullptr && rejections[index].seat != hud_state_.player) continue;
    notice_ = {capitalised(rejections[index].reason) + '.', true, 2};
    sounds_.cue(Cue::refuse);
  }
  notice_.seconds_left -= frame.input.seconds;

  Ui ui(frame.input, list.overlay, {1280, 720}, {1280, 600});
  Hud hud{frame,
          ui,
          *setup_,
          layout_,
          frame.world.singleton<Rules>(),
          frame.world.singleton<Match>(),
          unit_renderer_,
          field_camera(frame),
          hud_state_};
  if (frame.inspected) return show_grids(hud);
  const Party::Phase phase = frame.party != nullptr ? frame.party->phase : Party::Phase::playing;
  if (phase != Party::Phase::playing && !hud.match.over) {
    if (frame.seconds() > 0) show_grids(hud);
    return;
  }
  show_status_bar(hud);
  show_minimap(hud);
  if (!hud_state_.menu_open && !frame.replaying) show_hints(hud, notice_);
  if (!frame.replaying) show_shop_bar(hud);
  if (hud_state_.menu_open) {
    if (!frame.shell->has_menu_open()) ui.menu(hud_state_.menu, [&] { show_menu(hud); });
  } else if (last_tick_.ended_at && (phase != Party::Phase::playing ||
                                     frame.seconds() - *last_tick_.ended_at > seconds_to_end_screen)) {
    ui.menu(hud_state_.menu, [&] { show_end_screen(hud); });
  }
  show_grids(hud);

  if (!frame.input.pressed(Button::left) && !frame.input.pressed(Button::right)) return;
  const std::optional<Vec2> ground = list.camera.ground_at(frame.input.mouse, frame.input.size);
  drag_is_taken_ = ui.covers_mouse() || (ground && layout_.cell_under(*ground));
}

void ForestView::play_sounds(const Frame& frame, SoundList& list) {
  list.listener = listener_of(field_camera(frame).camera(), frame.input.size);
  sounds_.play(list);
  if (!hud_state_.preferences.sound) list.clear();
}

}  // namespace forest
