// What lies over a network game while it is not running: the lobby, and why it has stopped.
#pragma once

#include "muster/ui/widgets.hpp"

#include "host/runner/network.hpp"

namespace muster::running {

class Lobby {
 public:
  enum class Wish { none, save, leave };

  /// Whether it is up, and takes the keys and the mouse from the game.
  static bool is_shown(const Network& network, const Game& game);

  /// Draws it, and carries out what concerns only the network.
  Wish show(const Network& network, const Input& input, Overlay& overlay);

 private:
  Wish show_seats(const Network& network, Ui& ui);

  RowList rows_;
};

/// Names whoever the game has stopped for.
void show_awaited(const Party& party, const Input& input, Overlay& overlay);

}  // namespace muster::running
