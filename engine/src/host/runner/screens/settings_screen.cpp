#include "host/runner/screens/settings_screen.hpp"

#include <cmath>

#include <fmt/core.h>

namespace muster::running {
namespace {

ActionGroup engine_actions(const WindowFeatures& features) {
  using namespace standard_actions;
  ActionGroup group{"Everywhere", {move_up, move_down, move_left, move_right}};
  if (features.menu) group.actions.push_back(menu);
  if (features.quick_save) group.actions.insert(group.actions.end(), {quick_save, quick_load});
  if (features.chat) group.actions.push_back(chat);
  return group;
}

template <class Kind, class Pressed>
std::optional<Kind> first_pressed(std::size_t count, const Pressed& pressed) {
  for (std::size_t number = 0; number < count; ++number) {
    if (pressed(static_cast<Kind>(number))) return static_cast<Kind>(number);
  }
  return std::nullopt;
}

// The next of some ascending values in that direction. At either end it stays.
int stepped(int value, int way, std::initializer_list<int> values) {
  const int* next =
      way > 0 ? std::ranges::upper_bound(values, value) : std::ranges::lower_bound(values, value);
  if (way == 0 || next == (way > 0 ? values.end() : values.begin())) return value;
  return way > 0 ? *next : next[-1];
}

// What only this action is bound to, which can go to an action of every game.
InputBinding unshared(const Input& input, std::span<const ActionGroup> groups, const InputAction& action) {
  InputBinding own = input.binding_of(action);
  for (const ActionGroup& group : groups.first(groups.size() - 1)) {
    for (const InputAction& other : group.actions) {
      if (other.id == action.id) continue;
      const InputBinding taken = input.binding_of(other);
      if (taken.key == own.key) own.key.reset();
      if (taken.pad == own.pad) own.pad.reset();
      if (taken.mouse == own.mouse) own.mouse.reset();
    }
  }
  return own;
}

}  // namespace

void rebind(InputBindings& bindings, std::span<const ActionGroup> groups, const InputAction& action,
            const InputBinding& wanted) {
  Input input;
  input.bindings = &bindings;
  const InputBinding before = input.binding_of(action);
  const InputBinding only_its = unshared(input, groups, action);
  const auto holds_it = [&](const ActionGroup& group) {
    return std::ranges::count(group.actions, action.id, &InputAction::id) > 0;
  };
  for (const ActionGroup& group : groups) {
    if (!holds_it(group) && !holds_it(groups.back()) && &group != &groups.back()) continue;
    const InputBinding given = &group == &groups.back() && !holds_it(group) ? only_its : before;
    for (const InputAction& other : group.actions) {
      InputBinding binding = input.binding_of(other);
      if ((binding.key && binding.key == wanted.key) || (binding.mouse && binding.mouse == wanted.mouse))
        binding = {given.key, binding.pad, given.mouse};
      if (binding.pad && binding.pad == wanted.pad) binding.pad = given.pad;
      if (binding != input.binding_of(other)) bindings[std::string(other.id)] = binding;
    }
  }
  bindings[std::string(action.id)] = wanted;
}

SettingsScreen::SettingsScreen(const Program& program, std::string_view game)
    : languages_(program.languages), groups_(program.actions) {
  const auto others =
      std::ranges::stable_partition(groups_, [&](const ActionGroup& group) { return group.title == game; });
  const auto own = static_cast<std::size_t>(others.begin() - groups_.begin());
  groups_.push_back(engine_actions(program.window));
  for (std::size_t place = 0; place < groups_.size(); ++place) {
    const std::size_t group = place < own ? place : place == own ? groups_.size() - 1 : place - 1;
    rows_.push_back({group, {}});
    for (const InputAction& action : groups_[group].actions) rows_.push_back({group, action});
  }
}

bool SettingsScreen::show(const Frame& frame, Overlay& overlay) {
  const Input input = capture_ ? frame.input.untouched() : frame.input;
  if (capture_) capture(frame);
  bool back = input.pressed(MenuKey::back);
  Ui ui = dialog_ui(input, overlay);
  // What a body declares must not change between its runs.
  const bool shows_keys = tab_ == 1;
  show_dialog(ui, menu_, 660, [&] {
    ui.label(frame.translate("Settings"), dialog_title);
    ui.choice(tab_, {frame.translate("General"), frame.translate("Keys")});
    ui.column({.height = 372, .gap = 6}, [&] {
      if (!shows_keys) return show_general(frame, ui);
      ui.list(list_, {.rows = rows_.size(), .row_height = 32, .gap = 5, .height = Ui::fill},
              [&](std::size_t row) { show_row(frame, ui, rows_[row]); });
    });
    ui.row({}, [&] {
      if (ui.button(frame.translate("Back"), {.width = Ui::fill})) back = true;
      if (shows_keys && ui.button(frame.translate("The usual keys"), {.width = Ui::fill}))
        frame.shell->settings.bindings.clear();
    });
  });
  return !back;
}

void SettingsScreen::show_general(const Frame& frame, Ui& ui) const {
  PlayerSettings& settings = frame.shell->settings;
  const auto stepper = [&](std::string_view caption, const std::string& value) {
    return ui.stepper(frame.translate(caption), value);
  };
  const auto flag = [&](std::string_view caption, bool& on) {
    if (stepper(caption, frame.translate(on ? "On" : "Off")) != 0) on = !on;
  };
  const auto share = [&](std::string_view caption, float& value) {
    if (const int way = stepper(caption, fmt::format("{:.0f}%", 100 * value)))
      value = (std::round(10 * value) + static_cast<float>(way)) / 10;
  };
  flag("Full screen", settings.full_screen);
  share("Size of the interface", settings.interface_scale);
  flag("Vsync", settings.vsync);
  settings.frame_cap =
      stepped(settings.frame_cap, stepper("Most frames a second", std::to_string(settings.frame_cap)),
              {30, 60, 75, 90, 120, 144, 165, 250});

  constexpr std::array details{"Automatic", "Low", "Medium", "Full"};
  const auto detail = static_cast<std::size_t>(settings.detail);
  settings.detail = static_cast<Detail>(
      (detail + details.size() + stepper("Detail", frame.translate(details.at(detail)))) % details.size());
  share("Music", settings.music_volume);
  share("Effects", settings.effects_volume);

  const int seconds = settings.autosave_seconds;
  const std::string period = seconds == 0
                                 ? frame.translate("Off")
                                 : frame.translate("Every {} min", fmt::format("{:.2g}", seconds / 60.0));
  settings.autosave_seconds = stepped(seconds, stepper("Autosave", period), {0, 60, 120, 300, 600});

  const auto language = std::ranges::find(languages_, frame.shell->language(), &Translation::code);
  if (languages_.size() < 2 || language == languages_.end()) return;
  if (const int way = stepper("Language", language->name))
    settings.language =
        languages_[(language - languages_.begin() + languages_.size() + way) % languages_.size()].code;
}

void SettingsScreen::show_row(const Frame& frame, Ui& ui, const Row& row) {
  if (!row.action) {
    ui.label(frame.translate(groups_[row.group].title), {18, theme::accent, Align::left, true}, Ui::fill);
    return;
  }
  ui.label(frame.translate(row.action->title), {17, theme::text}, Ui::fill);
  const InputBinding binding = frame.input.binding_of(*row.action);
  for (const bool for_pad : {false, true}) {
    const bool waits = capture_ && capture_->action.id == row.action->id && capture_->for_pad == for_pad;
    std::string caption = "–";
    if (for_pad && binding.pad) caption = pad_button_names()[static_cast<std::size_t>(*binding.pad)];
    if (!for_pad && (binding.key || binding.mouse)) caption = frame.input.name_of(*row.action);
    if (waits) caption = for_pad ? "Press a button" : "Press a key";
    if (ui.button(frame.translate(caption), {.chosen = waits, .text_size = 15, .width = 140}))
      capture_ = Capture{*row.action, for_pad};
  }
}

void SettingsScreen::capture(const Frame& frame) {
  const Input& input = frame.input;
  const auto pressed = [&](auto button) { return input.pressed(button); };
  const auto key = first_pressed<Key>(key_count, [&](Key one) { return input.pressed(KeyPlace{one}); });
  const auto mouse = first_pressed<Button>(button_count, pressed);
  const auto pad = first_pressed<PadButton>(pad_button_count, pressed);
  capture_->seconds_left -= input.seconds;
  if (!key && !mouse && !pad && capture_->seconds_left > 0) return;

  InputBinding binding = input.binding_of(capture_->action);
  if (capture_->for_pad && pad) binding.pad = pad;
  // Esc and the left button are how one gets out of this.
  if (!capture_->for_pad && (key ? key != Key::escape : mouse && mouse != Button::left))
    binding = {key, binding.pad, mouse};
  if (binding != input.binding_of(capture_->action))
    rebind(frame.shell->settings.bindings, groups_, capture_->action, binding);
  capture_.reset();
}

}  // namespace muster::running
