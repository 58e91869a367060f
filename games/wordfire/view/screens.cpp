#include "wordfire/view/screens.hpp"

namespace wordfire {

std::optional<MenuPick> show_menu(Ui& ui, MenuState& menu, Screen screen, Language language,
                                  std::string_view list_name) {
  std::optional<MenuPick> chosen;
  const auto button = [&](const Phrase& caption, Action action) {
    if (ui.button(say(caption, language), {.width = Ui::fill})) chosen = {action};
  };
  const auto stepper = [&](const Phrase& caption, std::string_view value, Action action) {
    if (const int step = ui.stepper(say(caption, language), value)) chosen = {action, step};
  };
  ui.menu(menu, [&] {
    if (screen == Screen::title) {
      ui.theme.control_height = 33;
      ui.column(box_at({60, 170}, {370, 192}), {.gap = 6.5F}, [&] {
        button(phrases::play, Action::play);
        stepper(phrases::language, say(phrases::language_name, language), Action::language);
        stepper(phrases::words, list_name, Action::words);
        ui.row({}, [&] {
          button(phrases::progress, Action::progress);
          button(phrases::practice, Action::practice);
        });
        ui.row({}, [&] {
          button(phrases::settings, Action::settings);
          button(phrases::leave, Action::leave);
        });
      });
    } else if (screen == Screen::pause) {
      ui.column({Anchor::top, {0, 230}, {{}, field_size}}, {.width = 260}, [&] {
        button(phrases::resume, Action::resume);
        button(phrases::restart, Action::restart);
        button(phrases::to_title, Action::title);
        button(phrases::settings, Action::settings);
        button(phrases::leave, Action::leave);
      });
    } else {
      ui.row({Anchor::top, {0, 480}, {{}, field_size}},
             {.width = screen == Screen::end ? 720.F : 460, .gap = 12}, [&] {
               screen == Screen::end ? button(phrases::restart, Action::restart)
                                     : button(phrases::back, Action::back);
               button(phrases::practice, Action::practice);
               if (screen != Screen::end) return;
               button(phrases::progress, Action::progress);
               button(phrases::to_title, Action::title);
             });
    }
  });
  return chosen;
}

bool choosing_words(const MenuState& menu, Screen screen) {
  return screen == Screen::title && menu.focus == 2;
}

bool choosing_practice(const MenuState& menu, Screen screen) {
  return screen == Screen::title && menu.focus == 4;
}

void draw_notice(const Ui& ui, const Notice& notice, Language language, Color edge) {
  constexpr Box box{{20, 532}, {780, 594}};
  constexpr float width = box.size().x - 20;
  constexpr TextStyle style{15, ink::faint, Align::centre};
  ui.framed(box, ink::panel, edge, 8);
  const std::string_view first = notice.detail.empty() ? "" : wrap_text(notice.detail, width, style).front();
  const std::string_view rest = std::string_view(notice.detail).substr(first.size());
  const float top = box.low.y + (rest.empty() ? 12.0F : 5.0F);
  ui.text({muzzle.x, top}, say(notice.headline, language), {17, ink::text, Align::centre}, width);
  ui.text({muzzle.x, top + 20}, first, style, width);
  ui.text({muzzle.x, top + 37}, rest, style, width);
}

}  // namespace wordfire
