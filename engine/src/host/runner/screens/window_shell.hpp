// The GameShell of a program in a window.
#pragma once

#include "muster/net/local_games.hpp"

#include "host/runner/screens/banner.hpp"
#include "host/runner/screens/menus.hpp"
#include "host/runner/storage/settings_file.hpp"

namespace muster::running {

class WindowShell final : public GameShell {
 public:
  // Reads the player's settings. `system_languages` are codes, the preferred one first.
  WindowShell(const Program& program, std::vector<std::string> system_languages);

  void open(Menu menu) override { menus.open(menu); }
  bool has_menu_open() const override { return menus.is_open(); }
  void save(const std::string& name) override { wanted_save = name; }
  std::span<const StoredSave> saves() override;
  void remove(const StoredSave& save) override;
  std::vector<ListedGame> local_games() override;
  void set_title(const std::string& text) override { title = text; }
  std::string_view message() const override { return banner.words(); }
  std::string_view language() const override { return language_; }

  // The list of saves is read again when it is next asked for, in a later frame.
  void forget_saves() { saves_are_stale_ = true; }

  // Stores the settings if they have changed.
  void end_frame(float seconds);

  Banner banner;
  Menus menus;
  std::optional<std::string> wanted_save;
  std::string title;

 private:
  std::string_view translation_of(std::string_view text) const override;
  void choose_language();
  void add_translations(std::string_view toml, std::string_view source);

  const Program* program_;
  std::vector<std::string> system_languages_;
  SettingsFile file_;
  PlayerSettings stored_;
  std::string language_;
  std::map<std::string, std::string> translations_;  // by the text in lower case
  std::optional<std::vector<StoredSave>> saves_;
  bool saves_are_stale_ = false;
  std::optional<net::GameFinder> finder_;
  bool asked_for_games_ = false;  // in this frame
  bool tried_finder_ = false;
  double seconds_ = 0;
};

}  // namespace muster::running
