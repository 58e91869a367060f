#include "forest/view/forest_view.hpp"

#include <fmt/core.h>

#include "muster/draw/camera.hpp"

#include "forest/sim/commands.hpp"
#include "forest/view/hud/tutorial.hpp"
#include "forest/view/screens/screens.hpp"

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
  hud_state_.next_match = choice_of(*setup_);
  for (std::uint32_t player = 0; player < setup_->team_size * team_count && !hud_state_.player; ++player) {
    if (setup_->bot_of(player) == Bot::none) hud_state_.player = player;
  }
}

void ForestView::greet_player(const Frame& frame) {
  Preferences& preferences = hud_state_.preferences;
  preferences.start_screen =
      preferences.start_screen && frame.party == nullptr && frame.world.singleton<Clock>().tick == 0;
  if (!preferences.start_screen) return begin_tutorial(frame, *setup_, hud_state_);
  hud_state_.next_match = remembered_choice(*frame.shell, *setup_);
  hud_state_.open(Dialog::start);
}

FieldCamera& ForestView::field_camera(const Frame& frame) {
  if (!field_camera_) field_camera_.emplace(layout_, frame.input.size);
  return *field_camera_;
}

void ForestView::control(const Frame& frame) {
  if (!std::exchange(has_greeted_, true)) greet_player(frame);
  hud_state_.seconds += frame.input.seconds;
  read_keys(frame);
  if (hud_state_.dialog == Dialog::none) move_camera(frame);
  if (frame.party != nullptr) return control_network_game(frame);
  frame.requests.worth_keeping = hud_state_.player.has_value();
  const std::optional<std::string>& config = frame.launch.settings.config_file;
  if (config && !config_watch_) config_watch_.emplace(*config);
  if (config_watch_ && !frame.replaying && config_watch_->changed(frame.input.seconds)) reload(frame);
  if (std::exchange(hud_state_.restart, false)) restart(frame);

  const bool still = hud_state_.paused || hud_state_.dialog != Dialog::none || holds_the_clock(hud_state_);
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
  if (input.pressed(actions::undo) && hud_state_.player && hud_state_.dialog == Dialog::none) {
    frame.send(Undo{*hud_state_.player});
    hud_state_.commanded = true;
  }
  if (hud_state_.dialog == Dialog::none) {
    if (input.pressed(MenuKey::pause)) hud_state_.open(Dialog::menu);
  } else if (input.pressed(MenuKey::pause) || input.pressed(MenuKey::back)) {
    if (hud_state_.preferences.start_screen) frame.requests.leave = true;
    hud_state_.open(Dialog::none);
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
  Launch next = frame.launch;
  std::vector<std::string>& assignments = next.settings.assignments;
  if (hud_state_.dialog == Dialog::start)
    assignments.push_back(commit_choice(*frame.shell, *setup_, hud_state_.next_match));
  assignments.push_back(fmt::format("view={{debris={}, start_screen=false}}", hud_state_.preferences.debris));
  try {
    // The settings file may have been broken since this match began, and that must not end the program.
    ForestScene trial;
    configure(trial, next.settings);
    check_assets(trial);
    frame.requests.next = std::move(next);
  } catch (const InputError& error) {
    notice_ = {error.what(), true, 10};
    hud_state_.preferences.start_screen = false;
    hud_state_.open(Dialog::none);
  }
}

void ForestView::update_unit_models(const World& world) {
  const auto& rules = world.singleton<Rules>();
  const std::uint32_t reloads = world.singleton<Match>().reloads;
  if (std::exchange(last_tick_.reloads, reloads) == reloads && ids_of(rules.units) == type_ids_) return;
  const std::size_t chosen = find_id(rules.units, type_ids_[hud_state_.type]);
  hud_state_.pointed = {};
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
  hud_state_.dragged.reset();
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
    hud_state_.player = seat < frame.world.singleton<Match>().players.size() ? seat : std::nullopt;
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
  const Party::Phase phase = frame.party != nullptr ? frame.party->phase : Party::Phase::playing;
  const bool only_field = frame.inspected || (phase != Party::Phase::playing && !hud.match.over);
  if (!only_field && hud_state_.dialog != Dialog::start) draw_bars(hud);
  if (!only_field && !frame.shell->has_menu_open()) draw_dialog(hud, phase != Party::Phase::playing);
  if (phase == Party::Phase::playing || frame.seconds() > 0) show_ground_grids(hud);
  end_drag(hud);
  advance_tutorial(hud);
  hud_state_.pointed = hud.pointed;
  if (frame.input.pressed(Button::left) || frame.input.pressed(Button::right))
    drag_is_taken_ = ui.covers_mouse() || hud.pointed.cell;
}

void ForestView::draw_bars(Hud& hud) const {
  const bool is_present = !hud.frame.replaying;
  if (is_present && hud.frame.input.pressed(actions::report) &&
      hud.frame.world.find_singleton<Ledger>() != nullptr)
    toggle_report(hud);
  show_status_bar(hud);
  show_minimap(hud);
  if (is_present && hud.state.dialog == Dialog::none) show_cards(hud, notice_);
  if (is_present) show_shop_bar(hud);
  show_grid_panels(hud);
}

// A click that has just opened one must not reach it.
void ForestView::draw_dialog(Hud& hud, bool party_is_over) {
  const Dialog dialog = hud_state_.dialog;
  if (std::exchange(drawn_dialog_, dialog) != dialog && hud.frame.input.pressed(Button::left)) return;
  const bool has_ended =
      last_tick_.ended_at &&
      (party_is_over || hud.frame.seconds() - *last_tick_.ended_at > seconds_to_end_screen ||
       hud.frame.altered);
  hud.ui.menu(hud_state_.menu, [&] {
    if (dialog == Dialog::start) show_start_screen(hud);
    if (dialog == Dialog::menu) show_menu(hud);
    if (dialog == Dialog::report) show_report(hud);
    if (dialog == Dialog::none && has_ended) show_end_screen(hud);
  });
  drawn_dialog_ = hud_state_.dialog;
}

void ForestView::play_sounds(const Frame& frame, SoundList& list) {
  list.listener = listener_of(field_camera(frame).camera(), frame.input.size);
  sounds_.play(list);
  if (!hud_state_.preferences.sound) list.clear();
}

}  // namespace forest
