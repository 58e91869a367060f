// The menus over a game: the pause, the end, and the lobby of a network game.
#pragma once

#include <ranges>

#include "muster/engine.hpp"

#include "rules.hpp"

namespace horde {

struct Menus {
  MenuState focus;
  LineEdit line;
  bool paused = false;

  static bool in_lobby(const Frame& frame) {
    return frame.party != nullptr && frame.party->phase != Party::Phase::playing;
  }

  void control(const Frame& frame) {
    if (frame.input.pressed(MenuKey::pause) && !in_lobby(frame)) {
      paused = !paused;
      focus = {};
    }
    if (frame.party == nullptr) frame.requests.speed = paused ? 0 : 1;
    frame.requests.text_input = in_lobby(frame);
  }

  void show(const Frame& frame, Ui& ui) {
    const Outcome outcome = frame.world.singleton<Night>().outcome;
    if (frame.shell->has_menu_open() || (!in_lobby(frame) && !paused && outcome == Outcome::open)) return;
    ui.menu(focus, [&] {
      ui.panel(Anchor::centre, {.width = 460}, [&] {
        if (in_lobby(frame)) {
          show_network(frame, ui);
        } else if (outcome == Outcome::open) {
          show_pause(frame, ui);
        } else {
          show_end(frame, ui, outcome);
        }
        if (ui.button(frame.translate("Leave"))) frame.requests.leave = true;
      });
    });
  }

  static void heading(Ui& ui, const std::string& text) {
    ui.label(text, {.size = 30, .color = theme::accent, .align = Align::centre});
  }

  void show_pause(const Frame& frame, Ui& ui) {
    const bool local = frame.party == nullptr;
    heading(ui, frame.translate(local ? "Paused" : "The game goes on"));
    if (ui.button(frame.translate("Resume"))) paused = false;
    if (ui.button(frame.translate("Save"))) frame.shell->open(GameShell::Menu::save);
    if (ui.button(frame.translate("Load"), {.enabled = local})) frame.shell->open(GameShell::Menu::load);
    if (ui.button(frame.translate("Settings"))) frame.shell->open(GameShell::Menu::settings);
  }

  static void show_end(const Frame& frame, Ui& ui, Outcome outcome) {
    heading(ui, frame.translate(outcome == Outcome::won ? "You live to see the dawn" : "The horde has won"));
    if (frame.party != nullptr || !ui.button(frame.translate("New game"))) return;
    const std::string seats = std::to_string(frame.world.singleton<Players>().seats.size());
    frame.requests.next = Launch{"horde", {.assignments = {"seats=" + seats}}};
  }

  void show_network(const Frame& frame, Ui& ui) {
    const PartyControls& controls = *frame.party_controls;
    if (frame.party->phase == Party::Phase::connecting)
      ui.label(frame.translate("Calling {}", controls.address()));
    if (frame.party->phase == Party::Phase::lobby) show_lobby(frame, ui);
    if (frame.party->phase == Party::Phase::over)
      ui.paragraph(controls.failure().value_or(frame.translate("The host has ended the game.")), {});
  }

  void show_lobby(const Frame& frame, Ui& ui) {
    const Party& party = *frame.party;
    PartyControls& controls = *frame.party_controls;
    heading(ui, frame.translate("Lobby at {}", controls.address()));
    if (!controls.join_code().empty()) ui.label(frame.translate("Join code: {}", controls.join_code()));
    bool ready = false;
    for (const Peer& peer : party.members) {
      ui.label(frame.translate(peer.ready ? "{} is ready" : "{} is not ready", peer.name));
      if (peer.id == party.self) ready = peer.ready;
    }
    ui.separator();
    for (const ChatLine& said : party.chat | std::views::drop(std::max(std::ssize(party.chat) - 6, 0L)))
      ui.label(said.name + ": " + said.text, {.size = 16});
    if (ui.text_field(line)) controls.say(std::exchange(line, LineEdit()).text());
    if (party.hosting && ui.button(frame.translate("Start"), {.enabled = party.all_ready()}))
      controls.start();
    if (!party.hosting && ui.button(frame.translate("Ready"), {.chosen = ready})) controls.set_ready(!ready);
  }
};

}  // namespace horde
