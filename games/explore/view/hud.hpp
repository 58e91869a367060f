// The HUD: the inventory, the minimap, messages and the keys.
#pragma once

#include "muster/tile_view/map_art.hpp"
#include "muster/ui/ui.hpp"
#include "muster/view/view.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

struct Message {
  std::string title;
  std::string text;
  Color color = theme::accent;
};

// Make a new one for each map.
class Hud {
 public:
  // `art` must outlive it.
  Hud(const tiles::MapArt& art, Color background);

  struct Showing {
    Box player;  // in the world
    bool minimap = true;
    bool keys = true;
    const Message* message = nullptr;  // shown in place of any sign's text
  };

  void draw(const Frame& frame, const Camera2D& camera, const Showing& showing, Overlay& overlay) const;

 private:
  struct Context;

  void draw_inventory(Context& context) const;
  void draw_minimap(Context& context) const;
  std::optional<Message> sign_near(Box player) const;

  const tiles::MapArt* art_;
  Picture minimap_;
  std::vector<std::uint32_t> treasures_;  // indices of objects, as are the signs
  std::vector<std::uint32_t> signs_;
};

}  // namespace explore
