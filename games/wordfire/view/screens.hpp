// The menus of the title, pause, end and progress screens, and the notice under them.
#pragma once

#include "wordfire/view/phrases.hpp"
#include "wordfire/view/style.hpp"

namespace wordfire {

enum class Screen { title, game, pause, end, progress };

enum class Action {
  play,
  language,
  words,
  settings,
  leave,
  resume,
  restart,
  title,
  progress,
  practice,
  back
};

struct MenuPick {
  Action action;
  int step = 1;  // For a choice: 1 for the next value, -1 for the one before.
};

// Declares a screen's menu, and returns what the player picked. `list_name` names the chosen word list.
std::optional<MenuPick> show_menu(Ui& ui, MenuState& menu, Screen screen, Language language,
                                  std::string_view list_name);

// Whether the focus is on the title screen's choice of word list, and on its button for practice.
bool choosing_words(const MenuState& menu, Screen screen);
bool choosing_practice(const MenuState& menu, Screen screen);

// A message to the player, at the foot of a menu.
struct Notice {
  Phrase headline;
  std::string detail;
};

void draw_notice(const Ui& ui, const Notice& notice, Language language, Color edge);

}  // namespace wordfire
