// A ready-made form for hosting a network game, or joining one.
#pragma once

#include "muster/ui/ui.hpp"
#include "muster/view/view.hpp"

namespace muster {

/// It asks for a name, a password and an address, and lists the games on the local network. Keep it from
/// frame to frame.
class PlayTogetherForm {
 public:
  /// `game` is what hosting starts, and its scene is the one that is joined by address. `choices` declares
  /// the game's own controls, in a column. It sets `requests.next` and `requests.text_input`, and returns
  /// false when the player wants to go back.
  bool show(
      const Frame& frame, Ui& ui, const Launch& game, Ui::Body choices = [] {});

 private:
  void show_hosting(const Frame& frame, Ui& ui, const Launch& game, Ui::Body choices);
  void show_joining(const Frame& frame, Ui& ui, const std::string& scene, bool entered);
  void show_listed_games(const Frame& frame, Ui& ui);
  void meet(const Frame& frame, Launch launch, Meeting::Role role, std::string_view address) const;

  MenuState menu_;
  LineEdit name_{"", 32};
  LineEdit password_;
  LineEdit port_{"7777"};
  LineEdit address_;
  ListState list_;
  std::vector<ListedGame> listed_games_;
  bool open_ = false;
  bool listed_ = false;
  bool record_ = false;
  bool searching_ = false;
};

/// A control under a small label. The width is as in UiLayout.
void show_labelled(Ui& ui, std::string_view label, Ui::Body control, float width = 0);

}  // namespace muster
