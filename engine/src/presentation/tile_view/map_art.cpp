#include "muster/tile_view/map_art.hpp"

#include <numeric>

#include "muster/draw/image.hpp"

namespace muster::tiles {
namespace {

Vec2 scaled(Vec2 a, Vec2 factors) { return {a.x * factors.x, a.y * factors.y}; }
Box moved(Box box, Vec2 by) { return {box.low + by, box.high + by}; }

Picture picture_of(const ImageFile& file) {
  Image image = decode_image(file.bytes, file.name);
  if (file.transparent)
    std::ranges::replace(image.pixels, file.transparent->with_alpha(255), Color{0, 0, 0, 0});
  return Picture(std::move(image));
}

/// Where a tile's picture goes when it is given `box`.
Box fitted(const Tile& tile, Box box, bool transposed) {
  const Vec2 own = tile.texels.size();
  Vec2 scale{box.size().x / own.x, box.size().y / own.y};
  if (tile.keeps_aspect) scale.x = scale.y = min(scale.x, scale.y);
  // A transposed box keeps its lower left corner.
  if (transposed) box = {{box.low.x, box.high.y - box.size().x}, {box.low.x + box.size().y, box.high.y}};
  if (tile.keeps_aspect) box = Box::around(box.centre(), (transposed ? Vec2{own.y, own.x} : own) * scale.x);
  return moved(box, scaled(tile.offset, scale));
}

}  // namespace

/// The drawing of one layer.
class MapArt::LayerDrawer {
 public:
  LayerDrawer(const MapArt& art, const Layer& layer, const Camera2D& camera, const MapLook& look,
              std::vector<Sprite2D>& sprites)
      : art_(art),
        map_(art.map()),
        layer_(layer),
        camera_(camera),
        look_(look),
        sprites_(sprites),
        tint_(layer.style.tint) {
    tint_.a = static_cast<std::uint8_t>(std::lround(static_cast<float>(tint_.a) * layer.style.opacity));
    if (look.parallax)
      parallax_shift_ =
          scaled(camera.view().centre() - map_.parallax_origin, Vec2{1, 1} - layer.style.parallax);
    view_ = moved(camera.view().grown(2 / camera.zoom()), -parallax_shift_);
    // The layer scrolls as a whole, so that its tiles keep their sizes in pixels.
    drift_pixels_ = Camera2D({}, {}, camera.zoom()).to_screen(parallax_shift_);
  }

  void draw() {
    switch (layer_.kind) {
      case Layer::Kind::tiles: return draw_tiles();
      case Layer::Kind::image: return draw_image();
      case Layer::Kind::objects: break;
    }
    for (const std::uint32_t index :
         std::span(art_.object_order_).subspan(layer_.first_object, layer_.object_count)) {
      const Object& object = map_.objects[index];
      if (object.tile && object.visible && (!look_.shows || look_.shows(object))) draw_object(object);
    }
  }

 private:
  void add(Sprite2D sprite, Box box, float depth, float opacity = 1) {
    const float diagonal = sprite.radians == 0 ? 0 : length(box.size());
    if (overlap(box.grown(diagonal / 2), view_).empty()) return;
    sprite.to_pixels = camera_.to_screen(box);
    if (sprite.radians != 0) {
      const Vec2 corner = camera_.view().low;
      const Vec2 scroll = camera_.to_screen(corner);
      sprite.to_pixels = {(box.low - corner) * camera_.zoom() + scroll,
                          (box.high - corner) * camera_.zoom() + scroll};
    }
    sprite.to_pixels = moved(sprite.to_pixels, drift_pixels_);
    sprite.tint = tint_.with_alpha(static_cast<std::uint8_t>(static_cast<float>(tint_.a) * opacity));
    sprite.depth = depth;
    sprite.blend = layer_.style.blend;
    sprites_.push_back(sprite);
  }

  void draw_tiles() {
    const Vec2 offset = layer_.style.offset;
    const Box area = moved(view_, -offset).grown(layer_.overhang);
    map_.layout.for_each_cell(area, layer_.grid.range(), [&](Cell cell) {
      const TileRef tile = layer_.grid.at(cell);
      if (!tile) return;
      const Tile& shown = art_.frame_of(tile, look_.seconds);
      const Sprite2D sprite = art_.sprite_of(shown, tile);
      const Box place = map_.layout.box_of(cell);
      const Vec2 size = shown.fills_cell ? map_.layout.tile_size() : map_.tiles[tile.index()].texels.size();
      const Box box{{place.low.x, place.high.y - size.y}, {place.low.x + size.x, place.high.y}};
      add(sprite, moved(fitted(shown, box, sprite.transposed), offset), place.high.y + offset.y);
    });
  }

  void draw_object(const Object& object) {
    const Tile& shown = art_.frame_of(object.tile, look_.seconds);
    Sprite2D sprite = art_.sprite_of(shown, object.tile);
    Box box = fitted(shown, object.box, sprite.transposed);
    if (object.degrees != 0) {
      const float radians = std::fmod(object.degrees, 360.F) * pi / 180;
      const Vec2 arm = box.centre() - object.at;
      const Vec2 right{std::cos(radians), std::sin(radians)};
      box = Box::around(object.at + right * arm.x + Vec2{-right.y, right.x} * arm.y, box.size());
      sprite.radians += radians;
    }
    add(sprite, box, object.box.high.y, object.opacity);
  }

  void draw_image() {
    if (!layer_.image) return;
    const Picture& picture = art_.picture(*layer_.image);
    const Vec2 size = picture.size().extent();
    const Vec2 start = map_.layout.origin + layer_.style.offset;
    const auto copies = [&](bool repeats, float Vec2::*axis) {
      const auto number = [&](Vec2 edge) {
        return static_cast<std::int64_t>(std::floor((edge - start).*axis / size.*axis));
      };
      return repeats ? std::pair(number(view_.low), number(view_.high))
                     : std::pair<std::int64_t, std::int64_t>();
    };
    const auto corner = [&](std::int64_t x, std::int64_t y) {
      return start + scaled(size, {static_cast<float>(x), static_cast<float>(y)});
    };
    const auto [left, right] = copies(layer_.repeat_x, &Vec2::x);
    const auto [top, bottom] = copies(layer_.repeat_y, &Vec2::y);
    for (std::int64_t y = top; y <= bottom; ++y) {
      for (std::int64_t x = left; x <= right; ++x) {
        add({&picture, {{}, size}, {}}, {corner(x, y), corner(x + 1, y + 1)}, corner(x, y + 1).y);
      }
    }
  }

  const MapArt& art_;
  const Map& map_;
  const Layer& layer_;
  const Camera2D& camera_;
  const MapLook& look_;
  std::vector<Sprite2D>& sprites_;
  Color tint_;
  Vec2 parallax_shift_;  // by parallax
  Vec2 drift_pixels_;
  Box view_;
};

MapArt::MapArt(std::shared_ptr<const Map> map) : map_(std::move(map)) {
  pictures_.reserve(map_->images.size());
  for (const ImageFile& file : map_->images) pictures_.push_back(picture_of(file));
  object_order_.resize(map_->objects.size());
  std::iota(object_order_.begin(), object_order_.end(), 0);
  for (const Layer& layer : map_->layers) {
    if (!layer.top_down) continue;
    std::ranges::stable_sort(std::span(object_order_).subspan(layer.first_object, layer.object_count), {},
                             [&](std::uint32_t index) { return map_->objects[index].at.y; });
  }
}

void MapArt::draw(const Camera2D& camera, const MapLook& look, std::vector<Sprite2D>& sprites) const {
  bool actors_drawn = look.actors.empty();
  const auto mix_in_actors = [&](std::ptrdiff_t first) {
    sprites.insert(sprites.end(), look.actors.begin(), look.actors.end());
    std::ranges::stable_sort(sprites.begin() + first, sprites.end(), {}, &Sprite2D::depth);
    actors_drawn = true;
  };
  for (const Layer& layer : map_->layers) {
    const std::ptrdiff_t first = std::ssize(sprites);
    if (layer.style.visible) LayerDrawer(*this, layer, camera, look, sprites).draw();
    if (!actors_drawn && layer.properties.flag("actors")) mix_in_actors(first);
  }
  if (!actors_drawn) mix_in_actors(std::ssize(sprites));
}

const Tile& MapArt::frame_of(TileRef tile, double seconds) const {
  const Tile& still = map_->tiles[tile.index()];
  if (still.animation.empty()) return still;
  auto left = static_cast<std::uint64_t>(std::max(seconds, 0.0) * 1000);
  std::uint64_t length = 0;
  for (const AnimationFrame& frame : still.animation) length += frame.milliseconds;
  // As in Tiled, a frame without a duration stays for ever.
  if (std::ranges::count(still.animation, 0, &AnimationFrame::milliseconds) == 0)
    left %= std::max<std::uint64_t>(length, 1);
  for (const AnimationFrame& frame : still.animation) {
    if (left < frame.milliseconds || frame.milliseconds == 0) return map_->tiles[frame.tile];
    left -= frame.milliseconds;
  }
  return still;
}

Sprite2D MapArt::sprite_of(const Tile& shown, TileRef flips) const {
  const bool hexagonal = map_->layout.orientation == Orientation::hexagonal;
  return {.picture = &pictures_[shown.image],
          .from_texels = shown.texels,
          .to_pixels = {},
          .transposed = !hexagonal && flips.transposed(),
          .mirrored = flips.mirrored(),
          .upside_down = flips.upside_down(),
          .radians = hexagonal ? static_cast<float>(flips.sixths_of_a_turn()) * pi / 3 : 0};
}

}  // namespace muster::tiles
