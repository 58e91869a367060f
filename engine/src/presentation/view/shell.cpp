#include "muster/view/shell.hpp"

#include "muster/ui/ui.hpp"

#include "simulation/core/one_line.hpp"

namespace muster {

std::string GameShell::translate(std::string_view text, std::string_view filler) const {
  std::string result(translation_of(text));
  const std::size_t gap = result.find("{}");
  return gap == std::string::npos ? result : result.replace(gap, 2, filler);
}

void GameShell::remember(std::string_view key, std::string_view value) {
  const auto fits = [](std::string_view text) {
    return !text.empty() && text.size() <= longest_choice && is_one_line(text);
  };
  if (!fits(key)) misuse({"a choice needs a key of one line"});
  if (fits(value)) {
    settings.choices[std::string(key)] = value;
  } else {
    settings.choices.erase(std::string(key));
  }
}

std::string GameShell::remembered(std::string_view key) const {
  const auto found = settings.choices.find(key);
  return found != settings.choices.end() ? found->second : "";
}

bool show_save_card(Ui& ui, const StoredSave& save, UiLayout layout) {
  layout.height = 72;
  layout.padding = Vec2{6, 0};
  return ui.card(layout, {}, [&] {
    ui.row({.gap = 14}, [&] {
      const Box frame = ui.item(106, 60);
      ui.rectangle(frame, theme::panel);
      if (save.picture) {
        const Vec2 size = save.picture->size().extent();
        ui.image(Box::around(frame.centre(), size * min(frame.size().x / size.x, frame.size().y / size.y)),
                 *save.picture);
      }
      ui.column({.width = Ui::fill, .height = 42, .gap = 6}, [&] {
        ui.label(save.game, {21, theme::text});
        ui.row({}, [&] {
          ui.label(save.name, {15, theme::faint}, Ui::fill);
          ui.label(save.date + "  ", {15, theme::faint});
        });
      });
    });
  });
}

}  // namespace muster
