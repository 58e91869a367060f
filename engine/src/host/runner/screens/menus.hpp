// The ready-made menus that are open, one over another.
#pragma once

#include "host/runner/screens/saves_screen.hpp"
#include "host/runner/screens/settings_screen.hpp"

namespace muster::running {

// What the menus must know of the game behind them.
struct MenuContext {
  std::string game;
  bool can_save = false;
};

class Menus {
 public:
  explicit Menus(const Program& program) : program_(&program) {}

  void open(GameShell::Menu menu);
  void close_all() { open_.clear(); }
  bool is_open() const { return !open_.empty(); }
  bool wants_text() const { return is_open() && open_.back() == GameShell::Menu::save; }

  void show(const Frame& frame, Overlay& overlay, const MenuContext& context);

 private:
  // Each returns false when it is to close.
  bool show_top(const Frame& frame, Overlay& overlay, const MenuContext& context);
  bool show_pause(const Frame& frame, Overlay& overlay, const MenuContext& context);
  bool show_quit(const Frame& frame, Overlay& overlay);

  const Program* program_;
  std::vector<GameShell::Menu> open_;
  MenuState pause_;
  MenuState quit_;
  std::optional<SettingsScreen> settings_;
  std::optional<SavesScreen> saves_;
};

}  // namespace muster::running
