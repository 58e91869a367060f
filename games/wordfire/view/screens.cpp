#include "wordfire/view/menu.hpp"

#include "muster/ui/ui.hpp"

namespace wordfire {
namespace {

struct Item {
  Action action;
  Phrase label;
  Box box;

  bool is_choice() const { return action == Action::language || action == Action::words; }

  /// Where a choice shows its value, between its arrows.
  Box value_box() const { return {{box.low.x + 130, box.low.y}, {box.high.x - 8, box.high.y}}; }
};

constexpr std::array title_items{Item{Action::play, phrases::play, box_at({60, 170}, {370, 42})},
                                 Item{Action::language, phrases::language, box_at({60, 220}, {370, 42})},
                                 Item{Action::words, phrases::words, box_at({60, 270}, {370, 42})},
                                 Item{Action::leave, phrases::leave, box_at({60, 320}, {370, 42})}};
constexpr std::array pause_items{Item{Action::resume, phrases::resume, box_at({270, 240}, {260, 42})},
                                 Item{Action::restart, phrases::restart, box_at({270, 290}, {260, 42})},
                                 Item{Action::title, phrases::to_title, box_at({270, 340}, {260, 42})},
                                 Item{Action::leave, phrases::leave, box_at({270, 390}, {260, 42})}};
constexpr std::array end_items{Item{Action::restart, phrases::restart, box_at({170, 480}, {224, 42})},
                               Item{Action::title, phrases::to_title, box_at({406, 480}, {224, 42})}};

std::span<const Item> items_of(Screen screen) {
  switch (screen) {
    case Screen::title: return title_items;
    case Screen::pause: return pause_items;
    case Screen::end: return end_items;
    default: return {};
  }
}

}  // namespace

Action Menu::focus() const { return items_of(screen_)[focus_].action; }

std::optional<Chosen> Menu::control(const Input& input) {
  const std::span<const Item> items = items_of(screen_);
  const Vec2 mouse = fit_field(input.size).to_field(input.mouse);
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Item& item = items[index];
    if (!item.box.contains(mouse)) continue;
    if (input.mouse_moved != Vec2{} || input.pressed(Button::left)) focus_ = index;
    const bool on_left_arrow = std::abs(mouse.x - item.value_box().low.x - 10) < 24;
    if (input.pressed(Button::left)) return Chosen{item.action, on_left_arrow ? -1 : 1};
  }

  const bool across = screen_ == Screen::end;
  if (input.pressed(Key::down) || input.pressed(Key::tab) || (across && input.pressed(Key::right))) {
    focus_ = (focus_ + 1) % items.size();
  }
  if (input.pressed(Key::up) || (across && input.pressed(Key::left)))
    focus_ = (focus_ + items.size() - 1) % items.size();
  const Item& item = items[focus_];
  if (item.is_choice() && input.pressed(Key::left)) return Chosen{item.action, -1};
  if (input.pressed(Key::enter) || (item.is_choice() && input.pressed(Key::right)))
    return Chosen{item.action};
  return std::nullopt;
}

void Menu::draw(const Canvas& canvas, Language language, std::string_view list_name) const {
  for (const Item& item : items_of(screen_)) {
    const bool focused = item.action == focus();
    if (focused) canvas.rectangle(item.box.grown(3), faded(ink::gold, 0.25F), 11);
    canvas.framed(item.box, focused ? ink::control : ink::panel, focused ? ink::gold : ink::control, 8);
    const float top = item.box.centre().y - 11;
    const TextStyle style{22, focused ? ink::gold : ink::text, Align::centre, true};
    if (!item.is_choice()) {
      canvas.text({item.box.centre().x, top}, say(item.label, language), style);
      continue;
    }
    const Box value = item.value_box();
    canvas.text({item.box.low.x + 16, top + 1}, say(item.label, language), {20, ink::faint});
    canvas.text({value.low.x + 10, top}, "◂", style);
    canvas.text({value.high.x - 10, top}, "▸", style);
    canvas.text({value.centre().x, top},
                item.action == Action::words ? list_name : say(phrases::language_name, language), style,
                value.size().x - 44);
  }
}

void draw_notice(const Canvas& canvas, const Notice& notice, Language language, Color edge) {
  constexpr Box box{{20, 532}, {780, 594}};
  constexpr float width = box.size().x - 20;
  constexpr TextStyle style{15, ink::faint, Align::centre};
  canvas.framed(box, ink::panel, edge, 8);
  const std::string_view first = notice.detail.empty() ? "" : wrap_text(notice.detail, width, style).front();
  const std::string_view rest = std::string_view(notice.detail).substr(first.size());
  const float top = box.low.y + (rest.empty() ? 12.0F : 5.0F);
  canvas.text({muzzle.x, top}, say(notice.headline, language), {17, ink::text, Align::centre}, width);
  canvas.text({muzzle.x, top + 20}, first, style, width);
  canvas.text({muzzle.x, top + 37}, rest, style, width);
}

void draw_panel(const Canvas& canvas, Box box) { canvas.framed(box, ink::panel, ink::control, 8); }

}  // namespace wordfire
