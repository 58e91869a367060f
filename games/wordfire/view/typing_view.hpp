// Wordfire's view: turns typing into commands, and draws the game and its menus.
#pragma once

#include "muster/view/view.hpp"

#include "wordfire/view/game_setup.hpp"
#include "wordfire/view/hud.hpp"
#include "wordfire/view/sounds.hpp"

namespace wordfire {

class TypingView final : public View {
 public:
  explicit TypingView(const TypingScene& scene);

  static void check_assets(const TypingScene& scene);

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override {
    tween_.remember<Position>(world, executor);
  }
  void after_tick(const World& world, EventLog events) override;
  void after_jump(const World& world) override;
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;
  void on_leave(const Frame& frame) override { setup_.record(frame); }
  bool keep_paused() override { return true; }  // `after_jump` has done that
  void play_sounds(const Frame& /*frame*/, SoundList& list) override { sounds_.play(list); }

 private:
  void open(Screen screen);
  void control_game(const Frame& frame);
  void control_menu(const Frame& frame);
  void act(const Frame& frame, MenuPick chosen);
  void draw_field(const Frame& frame, const Ui& ui, float now);
  void draw_menus(const Frame& frame, Ui& ui, float now);

  // From 0 to 1: how far the end screen has faded in.
  float ending() const;

  GameSetup setup_;
  Screen screen_;
  MenuState menu_;
  Hud hud_;
  Effects effects_;
  Sounds sounds_;
  Tween tween_;
  bool windowed_ = false;
  float idle_seconds_ = 0;  // at the title and after the end, where the game's clock stands still
  float ended_seconds_ = 0;
};

}  // namespace wordfire
