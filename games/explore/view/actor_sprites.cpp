#include "explore/view/actor_sprites.hpp"

#include "muster/draw/image.hpp"

namespace muster::embedded {
std::string_view explore_walker();
}  // namespace muster::embedded

namespace explore {
namespace {

constexpr Vec2 walker_cell{16, 20};
constexpr int walker_steps = 4;
constexpr double steps_a_second = 9;
constexpr float smallest_walker = 8;

Vec2 walker_size(float side) { return walker_cell * (max(side, smallest_walker) / walker_cell.x); }

// Of a sprite that stands on the middle of a square's lower edge, from the square's own.
Vec2 corner_of(Vec2 size, float side) { return {(side - size.x) / 2, side - size.y}; }

Picture oval_shadow() {
  Image image{{12, 4}, {}};
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      const bool inside =
          length({(static_cast<float>(x) - 5.5F) / 6, (static_cast<float>(y) - 1.5F) / 2}) <= 1;
      image.pixels.push_back(Color::hex(0x10281c).with_alpha(inside ? 70 : 0));
    }
  }
  return Picture(std::move(image));
}

}  // namespace

ActorSprites::ActorSprites()
    : walker_(decode_image(embedded::explore_walker(), "walker.png")), shadow_(oval_shadow()) {}

void ActorSprites::after_tick(const World& world, bool has_travelled) {
  if (has_travelled) tween_ = {};
  const Vec2 way = world.singleton<Steering>().direction;
  if (way.y != 0) facing_ = way.y < 0 ? Facing::up : Facing::down;
  if (way.x != 0 && std::abs(way.x) >= std::abs(way.y)) facing_ = way.x < 0 ? Facing::left : Facing::right;
}

void ActorSprites::after_jump(const World& world) {
  facing_ = Facing::down;
  faces_left_.clear();
  after_tick(world, false);
}

std::optional<Box> ActorSprites::locate(const Frame& frame, Entity entity) const {
  if (const std::optional<Fixture> fixture = frame.world.find<Fixture>(entity)) return fixture->box;
  const std::optional<Position> position = frame.world.find<Position>(entity);
  const std::optional<Body> body = frame.world.find<Body>(entity);
  if (!position || !body) return std::nullopt;
  const std::optional<Source> source = frame.world.find<Source>(entity);
  const Vec2 size = source ? map_of(frame.world).objects[source->object].box.size() : walker_size(body->side);
  const Vec2 corner = tween_.at(entity, position->at, frame.between_ticks) + corner_of(size, body->side);
  return Box{corner, corner + size};
}

Box ActorSprites::player(const Frame& frame) const {
  const Entity player = frame.world.singleton<Quest>().player;
  return square_at(tween_.at(player, frame.world.get<Position>(player).at, frame.between_ticks),
                   frame.world.get<Body>(player).side);
}

Sprite2D ActorSprites::player_sprite(const Frame& frame, const Camera2D& camera) const {
  const bool walking = frame.world.singleton<Steering>().direction != Vec2{};
  const auto step =
      walking ? static_cast<std::int64_t>(std::max(frame.seconds(), 0.0) * steps_a_second) % walker_steps : 0;
  const Vec2 cell{static_cast<float>(step) * walker_cell.x,
                  static_cast<float>(std::min(facing_, Facing::right)) * walker_cell.y};
  const float side = frame.world.get<Body>(frame.world.singleton<Quest>().player).side;
  const Vec2 size = walker_size(side);
  const Vec2 corner = corner_of(size, side);
  const Box square = player(frame);
  return {.picture = &walker_,
          .from_texels = {cell, cell + walker_cell},
          .to_pixels = camera.to_screen(square.low, {corner, corner + size}),
          .mirrored = facing_ == Facing::left,
          .depth = square.high.y};
}

void ActorSprites::add(const Sprite2D& sprite) {
  const Box body = sprite.to_pixels;
  const Vec2 size = shadow_.size().extent() * (body.size().x / walker_cell.x);
  sprites_.push_back({.picture = &shadow_,
                      .from_texels = {{}, shadow_.size().extent()},
                      .to_pixels = Box::around({body.centre().x, body.high.y - size.y / 4}, size),
                      .depth = sprite.depth});
  sprites_.push_back(sprite);
}

std::span<const Sprite2D> ActorSprites::sprites(const Frame& frame, const Camera2D& camera,
                                                const tiles::MapArt& art) {
  sprites_.clear();
  faces_left_.resize(art.map().objects.size());
  frame.world.each([&](Entity self, const Position& position, const Body& body, const Source& source,
                       const Velocity* velocity, const Flying* flying) {
    const tiles::Object& object = art.map().objects[source.object];
    const Vec2 at = tween_.at(self, position.at, frame.between_ticks);
    const Vec2 size = object.box.size();
    if (!camera.view().grown(size.x + size.y).contains(at)) return;

    const Vec2 way = velocity != nullptr ? velocity->direction : Vec2{};
    if (way.x != 0) faces_left_[source.object] = way.x < 0;
    const bool resting = velocity != nullptr && flying == nullptr && way == Vec2{};
    const double own_time = frame.seconds() + 0.37 * source.object;
    Sprite2D sprite = art.sprite_of(art.frame_of(object.tile, resting ? 0 : own_time), object.tile);
    sprite.mirrored = sprite.mirrored != faces_left_[source.object];
    const Vec2 corner = corner_of(size, body.side);
    sprite.to_pixels = camera.to_screen(at, {corner, corner + size});
    sprite.depth = at.y + body.side;
    if (flying != nullptr) return sprites_.push_back(sprite);
    add(sprite);
    if (velocity != nullptr) return;
    const float lift =
        std::round(sprite.to_pixels.size().y * static_cast<float>(0.1 + 0.06 * std::sin(3 * own_time)));
    sprites_.back().to_pixels.low.y -= lift;
    sprites_.back().to_pixels.high.y -= lift;
  });
  frame.world.each([&](Fixture fixture, Source source, With<Solid> /*solid*/) {
    const tiles::Object& object = art.map().objects[source.object];
    if (!object.tile || overlap(camera.view(), fixture.box).empty()) return;
    Sprite2D sprite = art.sprite_of(art.frame_of(object.tile, frame.seconds()), object.tile);
    sprite.to_pixels = camera.to_screen(fixture.box);
    sprite.depth = fixture.box.high.y;
    role_of(object) == Role::person ? add(sprite) : sprites_.push_back(sprite);
  });
  add(player_sprite(frame, camera));
  return sprites_;
}

}  // namespace explore
