// The buttons of the title, the pause and the end screen, for keys and mouse.
#pragma once

#include "wordfire/view/canvas.hpp"
#include "wordfire/view/phrases.hpp"

namespace wordfire {

enum class Screen { title, game, pause, end };

enum class Action { play, language, words, leave, resume, restart, title };

struct Chosen {
  Action action;
  int step = 1;  ///< For a choice: 1 for the next value, -1 for the one before.
};

class Menu {
 public:
  explicit Menu(Screen screen) : screen_(screen) {}

  Screen screen() const { return screen_; }

  /// There must be a menu on this screen.
  Action focus() const;

  std::optional<Chosen> control(const Input& input);

  /// `list_name` is the value of the choice of words.
  void draw(const Canvas& canvas, Language language, std::string_view list_name) const;

 private:
  Screen screen_;
  std::size_t focus_ = 0;
};

/// Something that the player is told, at the foot of a menu.
struct Notice {
  Phrase headline;
  std::string detail;
};

void draw_notice(const Canvas& canvas, const Notice& notice, Language language, Color edge);
void draw_panel(const Canvas& canvas, Box box);

}  // namespace wordfire
