// The title screen, which is the program's launcher.
#pragma once

#include "muster/engine.hpp"

namespace horde {
using namespace muster;

struct Title : Scene {
  void add_systems(Schedule& /*schedule*/) const override {}
  void populate(World& /*world*/, Random /*random*/) const override {}
};

struct TitleView : View {
  const Music music = read_music(data_file("night.ogg"));
  MenuState menu;
  PlayTogetherForm form;
  bool together = false;
  int seats = 2;

  void draw(const Frame& frame, DrawList& list) override {
    list.sky = {Color::hex(0x10142a), Color::hex(0x5a3040)};
    if (frame.shell->has_menu_open()) return;
    Ui ui(frame.input, list.overlay);
    if (together) {
      together = form.show(frame, ui, new_game(), [&] { choose_seats(frame, ui); });
      return;
    }
    ui.menu(menu, [&] { ui.panel(Anchor::centre, {.width = 400}, [&] { show_choices(frame, ui); }); });
  }

  void play_sounds(const Frame& /*frame*/, SoundList& list) override {
    list.play_music(music, {.volume = 0.3F});
  }

  Launch new_game() const { return {"horde", {.assignments = {"seats=" + std::to_string(seats)}}}; }

  void choose_seats(const Frame& frame, Ui& ui) {
    seats = std::clamp(seats + ui.stepper(frame.translate("Heroes"), std::to_string(seats)), 1, 4);
  }

  void show_choices(const Frame& frame, Ui& ui) {
    const auto saves = frame.shell->saves();
    ui.label("HORDE", {.size = 64, .color = theme::accent, .align = Align::centre, .bold = true});
    if (ui.button(frame.translate("Continue"), {.enabled = !saves.empty()}))
      frame.requests.next = Launch{saves.front().scene, {}, saves.front().path};
    if (ui.button(frame.translate("New game"))) frame.requests.next = new_game();
    choose_seats(frame, ui);
    if (ui.button(frame.translate("Play together"))) together = true;
    if (ui.button(frame.translate("Settings"))) frame.shell->open(GameShell::Menu::settings);
    if (ui.button(frame.translate("Quit"))) frame.requests.leave = true;
  }
};

}  // namespace horde
