// What covers a network game while it is not running: the lobby, a lost connection, and a late player.
#pragma once

#include "muster/ui/ui.hpp"

#include "host/runner/session/network.hpp"

namespace muster::running {

// What the player has asked for that the network cannot do by itself.
enum class LobbyChoice { none, save, leave };

// The seats and who is in them. It carries out sitting down, removing a guest and starting the game.
LobbyChoice show_lobby(const Network& network, ListState& seats, const Input& input, Overlay& overlay);

// Says whom a guest is calling, or why its game has stopped.
LobbyChoice show_disconnected(const Network& network, const Input& input, Overlay& overlay);

// Names the players whom the game is waiting for, if any.
void show_awaited(const Party& party, const Input& input, Overlay& overlay);

}  // namespace muster::running
