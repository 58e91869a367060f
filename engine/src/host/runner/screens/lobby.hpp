// What covers a network game while it is not running: the lobby, a lost connection, and a late player.
#pragma once

#include "host/runner/screens/chat.hpp"

namespace muster::running {

struct LobbyState {
  MenuState menu{1};  // in the chat
  MenuState disconnected;
  ListState seats;
  ChatBox chat;
};

// The seats and who is in them, the chat, and the ready check.
void show_lobby(const Frame& frame, LobbyState& state, Overlay& overlay);

// Says whom a guest is calling, or why its game has stopped. Returns whether the player wants that game
// saved.
bool show_disconnected(const Frame& frame, LobbyState& state, bool has_game, Overlay& overlay);

// Names the players whom the game is waiting for, if any.
void show_awaited(const Frame& frame, Overlay& overlay);

}  // namespace muster::running
