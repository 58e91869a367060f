// The pictures of all the maps, and their treasures and people.
#pragma once

#include "muster/tile_view/map_art.hpp"
#include "muster/ui/ui.hpp"

#include "explore/sim/terrain.hpp"

namespace explore {

inline constexpr Color blank_light = Color::hex(0x5d8f55);
inline constexpr Color blank_dark = Color::hex(0x55854e);

// What is drawn of a Terrain. Make a new one when its maps are replaced.
class Atlas {
 public:
  struct Page {
    tiles::MapArt art;
    Color background;
    Picture minimap;
    std::vector<std::uint32_t> signs;  // indices of objects
  };

  explicit Atlas(const Terrain& terrain);

  bool is_of(const Terrain& terrain) const { return terrain.map.shared() == terrain_.map.shared(); }

  // A map's images are decoded when it is first asked for.
  const Page& page(std::uint32_t map);

  std::span<const PlacedObject> treasures() const { return treasures_; }
  std::span<const PlacedObject> people() const { return people_; }

  // Null if it is none of theirs.
  const PlacedObject* treasure(ObjectKey key) const;
  void draw_icon(const Ui& ui, Box box, const PlacedObject& placed, Color tint = Color::hex(0xffffff));

 private:
  Terrain terrain_;  // keeps the objects alive
  std::map<std::uint32_t, Page> pages_;
  std::vector<PlacedObject> treasures_;  // sorted by key
  std::vector<PlacedObject> people_;
};

}  // namespace explore
