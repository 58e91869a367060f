#include "wordfire/view/typing_view.hpp"

#include <fmt/core.h>

#include "wordfire/sim/commands.hpp"
#include "wordfire/sim/enemies.hpp"
#include "wordfire/sim/input.hpp"
#include "wordfire/sim/matching.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/view/labels.hpp"
#include "wordfire/view/ships.hpp"
#include "wordfire/view/sky.hpp"
#include "wordfire/view/title.hpp"

namespace wordfire {
namespace {

// Sends typed text in pieces that each fit a command and end between characters.
void send_keys(const Frame& frame, std::string_view keys) {
  constexpr std::size_t longest_character = 4;
  while (!keys.empty()) {
    std::string_view rest = keys;
    while (!rest.empty() && keys.size() - rest.size() + longest_character <= max_command_text)
      take_character(rest);
    frame.send(Type{std::string(keys.substr(0, keys.size() - rest.size()))});
    keys = rest;
  }
}

void draw_enemy(const Ui& ui, const World& world, Entity entity, const LabelledEnemy& enemy, float now) {
  constexpr float arrival_height = 10;
  const float radius = hull_radius(enemy.kind);
  // Waves put an enemy just below the top, where it grows out of a flash as it starts to fall.
  const float arrived = clamp((enemy.at.y + world.get<Enemy>(entity).room.low.y) / arrival_height, 0.4F, 1);
  ui.set_order(depth::hulls + enemy.at.y);
  if (arrived < 1) draw_glow(ui, enemy.at, 4 * radius, faded(ink::text, 1 - arrived));
  draw_hull(ui, enemy.kind, enemy.at, arrived, now + static_cast<float>(entity.index));

  const Box bar = Box::around(enemy.at + Vec2{0, radius}, {2 * radius, 5});
  if (const auto armour = world.find<Armour>(entity); armour && armour->left > 0) {
    ui.ring(enemy.at, radius + 6, 2, faded(ink::text, 0.55F));
    draw_gauge(ui, bar, armour->left, armour->full, ink::text);
  } else if (const auto boss = world.find<BossLayers>(entity)) {
    draw_gauge(ui, bar, boss->count - boss->shown, boss->count, color_of(Kind::boss));
  }
}

}  // namespace

TypingView::TypingView(const TypingScene& scene)
    : setup_(scene),
      screen_(scene.settings().title && scene.settings().waves ? Screen::title : Screen::game) {}

void TypingView::open(Screen screen) {
  screen_ = screen;
  menu_ = {};
}

void TypingView::check_assets(const TypingScene& scene) {
  for (const ListMessage& warning : scene.word_list().warnings)
    std::fprintf(stderr, "warning: %s\n", warning.text().c_str());
}

void TypingView::control(const Frame& frame) {
  windowed_ = true;
  setup_.open(frame, screen_ == Screen::title);
  if (screen_ != Screen::game && screen_ != Screen::pause) idle_seconds_ += frame.input.seconds;
  if (screen_ == Screen::end) ended_seconds_ += frame.input.seconds;
  if (frame.inspected || frame.shell->has_menu_open() || (frame.replaying && !is_over(frame.world))) {
    // Afterwards the player needs time to put their hands back on the keys.
    if (screen_ == Screen::game) open(Screen::pause);
  } else if (screen_ == Screen::game) {
    control_game(frame);
  } else {
    control_menu(frame);
  }
  if (screen_ == Screen::end) setup_.record(frame);
  frame.requests.text_input = true;
  frame.requests.speed = screen_ == Screen::game ? 1 : 0;
}

void TypingView::control_game(const Frame& frame) {
  const Input& input = frame.input;
  std::string_view keys = input.text;
  if (const std::size_t erase = keys.rfind('\b');
      erase != std::string_view::npos && input.held(Key::control)) {
    send_keys(frame, keys.substr(0, erase));
    frame.send(ClearLine{});
    keys.remove_prefix(erase + 1);
  }
  send_keys(frame, keys);
  if (input.pressed(MenuKey::pause)) {
    open(Screen::pause);
    sounds_.add(Sounds::Cue::menu);
  }
}

void TypingView::control_menu(const Frame& frame) {
  // The player is still typing when the last life goes, and a stray Enter must not close the end screen.
  if (screen_ == Screen::end && ending() < 1) return;
  const std::size_t focus = menu_.focus;
  Input input = frame.input;
  input.size = frame.uncovered;
  // The menu answers here, so that this frame's ticks follow the choice. `draw` shows it.
  Overlay unseen;
  Ui ui = field_ui(input, unseen);
  std::optional<MenuPick> chosen = show_menu(ui, menu_, screen_, setup_.language(), setup_.list_name());
  if (frame.input.pressed(MenuKey::back)) {
    chosen = {screen_ == Screen::title ? Action::leave : Action::title};
    if (screen_ == Screen::pause) chosen = {Action::resume};
    if (screen_ == Screen::progress) chosen = {Action::back};
  }
  if (chosen || menu_.focus != focus) sounds_.add(Sounds::Cue::menu);
  if (chosen) act(frame, *chosen);
}

void TypingView::act(const Frame& frame, MenuPick chosen) {
  using Start = GameSetup::Start;
  switch (chosen.action) {
    case Action::language: return setup_.step_language(*frame.shell, chosen.step);
    case Action::words: return setup_.step_words(*frame.shell, chosen.step);
    case Action::settings: return frame.shell->open(GameShell::Menu::settings);
    case Action::leave: frame.requests.leave = true; return;
    case Action::play:
      if (!setup_.unchanged()) return setup_.start(frame, Start::game);
      [[fallthrough]];
    case Action::resume: open(Screen::game); return;
    case Action::restart: return setup_.start(frame, Start::game);
    case Action::practice: return setup_.start(frame, Start::practice);
    case Action::title: return setup_.start(frame, Start::title);
    case Action::progress: return open(Screen::progress);
    case Action::back: return open(is_over(frame.world) ? Screen::end : Screen::title);
  }
}

void TypingView::after_tick(const World& world, EventLog events) {
  const float now = static_cast<float>(world.singleton<Clock>().tick - 1) * tick_seconds + idle_seconds_;
  effects_.note(events, now);
  hud_.note(events, now);
  sounds_.note(events);
  // Without a window, ticks run with nobody to leave the title.
  if (screen_ == Screen::title) open(Screen::game);
  if (is_over(world) && screen_ != Screen::end && screen_ != Screen::progress) {
    open(Screen::end);
    sounds_.add(Sounds::Cue::over);
  }
}

void TypingView::after_jump(const World& world) {
  open(is_over(world) ? Screen::end : Screen::pause);
  ended_seconds_ = 0;
  hud_ = {};
  effects_ = {};
}

std::optional<Box> TypingView::locate(const Frame& frame, const DrawList& /*list*/, Entity entity) const {
  constexpr float shot_radius = 6;
  const std::optional<Position> position = frame.world.find<Position>(entity);
  if (!position) return std::nullopt;
  const std::optional<Enemy> enemy = frame.world.find<Enemy>(entity);
  const Fit fit = fit_field(frame.uncovered);
  const Vec2 at = fit.to_pixels(tween_.at(entity, position->at, frame.between_ticks));
  return Box{at, at}.grown((enemy ? hull_radius(enemy->kind) : shot_radius) * fit.scale);
}

float TypingView::ending() const {
  constexpr float delay = 0.9F;
  constexpr float fade = 0.5F;
  if (screen_ != Screen::end) return 0;
  return windowed_ ? clamp((ended_seconds_ - delay) / fade, 0, 1) : 1;
}

void TypingView::draw(const Frame& frame, DrawList& list) {
  const float now = static_cast<float>(frame.seconds()) + idle_seconds_;
  const Input idle = Input::idle(frame.uncovered, 0);
  Ui ui = field_ui(idle, list.overlay);
  list.sky = {ink::night, Color::hex(0x111a3c)};
  // Without a window nobody could leave the pause that a loaded game starts in.
  const bool only_field = screen_ == Screen::game || frame.inspected ||
                          (screen_ == Screen::pause && (frame.replaying || !windowed_));
  draw_sky(ui, now, only_field ? 1 : 0.4F);
  list.overlay.caret = Box::around(fit_field(frame.uncovered).to_pixels(muzzle), {20, 20});
  if (only_field) return draw_field(frame, ui, now);
  if (screen_ != Screen::end || ending() == 1) {
    // A pause hides the enemies, so that it gives no time to read ahead.
    draw_planet(ui, 0);
  } else {
    draw_field(frame, ui, now);
  }
  draw_menus(frame, ui, now);
}

void TypingView::draw_field(const Frame& frame, const Ui& ui, float now) {
  const World& world = frame.world;
  const auto place_of = [&](Entity entity) {
    return tween_.at(entity, world.get<Position>(entity).at, frame.between_ticks);
  };
  // Only ships and effects shake. Labels and the HUD stay still, to be readable.
  const Ui shaken = ui.shifted(effects_.shake(now));

  std::vector<LabelledEnemy> enemies;
  for (const Entity entity : entities_by_index<Enemy>(world)) {
    enemies.push_back({place_of(entity), world.get<Enemy>(entity).kind, world.get<Words>(entity)});
    draw_enemy(shaken, world, entity, enemies.back(), now);
  }
  std::ranges::sort(enemies, std::greater{},
                    [](const LabelledEnemy& enemy) { return std::pair(enemy.at.y, enemy.words.layer.ids); });
  constexpr float alarm_height = 120;
  const float threat = enemies.empty() ? 0 : 1 - (defence_line - enemies.front().at.y) / alarm_height;
  draw_planet(shaken, clamp(threat, effects_.alarm(now), 1));

  ui.set_order(depth::shots);
  if (!is_over(world)) {
    world.each([&](Entity shot, const Velocity& velocity, With<Shot> /*shot*/) {
      draw_shot(shaken, place_of(shot), velocity.value);
    });
  }
  effects_.draw(shaken, now);

  const std::vector<OpenWord> open = open_words(world);
  const Typed typed = typed_so_far(world.singleton<Keyboard>().line, open);
  const OpenWord* begun = typed.key.empty() || typed.mistyped ? nullptr : first_begun(open, typed.key);
  hud_.draw(ui, world, frame.input.composing, setup_.language(),
            begun != nullptr ? std::optional(place_of(begun->enemy)) : std::nullopt, now);
  if (!setup_.practised().empty())
    ui.text({8, 4}, fmt::format("{}: {}", say(phrases::practice, setup_.language()), setup_.practised()),
            {15, ink::faint});
  draw_labels(ui, enemies, world.singleton<Deck>(), typed);
}

void TypingView::draw_menus(const Frame& frame, Ui& ui, float now) {
  if (screen_ == Screen::pause && frame.shell->has_menu_open()) return;  // one menu at a time
  const Language language = setup_.language();
  ui.set_order(depth::menus);
  if (screen_ == Screen::title) {
    draw_title(ui, setup_.best_scores(), language, now);
  } else if (screen_ == Screen::pause) {
    ui.text({muzzle.x, 160}, say(phrases::paused, language), {52, ink::text, Align::centre, true});
    ui.text({muzzle.x, 568}, say(phrases::help, language), {16, ink::text, Align::centre}, 760);
  } else if (screen_ == Screen::progress) {
    draw_progress(ui, setup_.history(), setup_.list_name(), language);
  } else if (ending() < 1) {
    return ui.rectangle(ui.window(), faded(ink::night, ending()));
  } else {
    draw_report(ui, frame.world, setup_.best_scores(), language, !setup_.practised().empty());
  }
  if (screen_ != Screen::title || setup_.unchanged()) {
    ui.text({794, 4}, fmt::format("{} {}", say(phrases::seed, language), frame.seed()),
            {13, faded(ink::faint, 0.7F), Align::right});
  }
  show_menu(ui, menu_, screen_, language, setup_.list_name());
  if (setup_.notice()) {
    draw_notice(ui, *setup_.notice(), language, ink::danger);
  } else if (choosing_words(menu_, screen_)) {
    draw_notice(ui, setup_.own_lists_hint(), language, ink::control);
  } else if (choosing_practice(menu_, screen_)) {
    draw_notice(ui, setup_.practice_hint(), language, ink::control);
  }
}

}  // namespace wordfire
