#include "explore/view/atlas.hpp"

namespace explore {
namespace {

PixelSize minimap_size(Vec2 world) {
  constexpr Vec2 largest{160, 120};
  const Vec2 size = world * min(largest.x / world.x, largest.y / world.y);
  const auto pixels = [&](float side) { return static_cast<int>(clamp(std::round(side), 4, largest.x)); };
  return {pixels(size.x), pixels(size.y)};
}

Color background_of(const tiles::Map& map) {
  constexpr Color beyond_the_world = Color::hex(0x141b18);
  const Color own = map.background.value_or(beyond_the_world);
  return lerp(beyond_the_world, own.with_alpha(255), static_cast<float>(own.a) / 255);
}

}  // namespace

Atlas::Atlas(const Terrain& terrain)
    : terrain_(terrain),
      treasures_(objects_with_role(terrain, Role::treasure)),
      people_(objects_with_role(terrain, Role::person)) {
  std::ranges::sort(treasures_, {}, &PlacedObject::key);
}

const Atlas::Page& Atlas::page(std::uint32_t map) {
  if (const auto made = pages_.find(map); made != pages_.end()) return made->second;
  tiles::MapArt art(terrain_.asset(map).shared());
  const Color background = background_of(art.map());
  Picture minimap(
      overview(art, minimap_size(art.map().size), art.map().layers.empty() ? blank_dark : background));
  std::vector<std::uint32_t> signs;
  for (std::uint32_t index = 0; index < art.map().objects.size(); ++index) {
    if (role_of(art.map().objects[index]) == Role::sign) signs.push_back(index);
  }
  return pages_.emplace(map, Page{std::move(art), background, std::move(minimap), std::move(signs)})
      .first->second;
}

const PlacedObject* Atlas::treasure(ObjectKey key) const {
  const auto found = std::ranges::lower_bound(treasures_, key, {}, &PlacedObject::key);
  return found != treasures_.end() && found->key == key ? &*found : nullptr;
}

void Atlas::draw_icon(const Ui& ui, Box box, const PlacedObject& placed, Color tint) {
  const tiles::MapArt& art = page(placed.map).art;
  const tiles::Tile& tile = art.frame_of(placed.object->tile, 0);
  ui.image(box, art.picture(tile.image), tint, tile.texels);
}

}  // namespace explore
