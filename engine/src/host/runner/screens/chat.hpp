// The ready-made chat: over a running network game, and inside the lobby.
#pragma once

#include "host/runner/screens/dialog.hpp"

namespace muster::running {

class ChatBox {
 public:
  bool is_typing() const { return typing_; }
  void set_typing(bool typing) { typing_ = typing; }

  // New lines show for a while, and all of the latest while the player types.
  void show_over_game(const Frame& frame, Overlay& overlay);

  // As items of a column. Returns whether Enter was typed with nothing to say.
  bool show_items(const Frame& frame, Ui& ui, std::size_t lines, bool with_field = true);

 private:
  LineEdit line_{"", ChatLine::most_bytes};
  bool typing_ = false;
  std::uint64_t lines_seen_ = 0;
  std::size_t new_lines_ = 0;
  float seconds_left_ = 0;
};

}  // namespace muster::running
