#include "forest/view/field/effects.hpp"

#include "muster/draw/camera.hpp"

#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/projectiles.hpp"

namespace forest {
namespace {

constexpr std::size_t most_flashes = 300;
constexpr std::size_t most_projectiles = 600;
constexpr float slowest_arrow = 21;

Color faded(Color color, float left) {
  return color.with_alpha(static_cast<std::uint8_t>(255 * clamp(left, 0, 1)));
}

Image cross_image() {
  constexpr int side = 7;
  Image image{{side, side}, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const int off_middle = std::min(std::abs(x - side / 2), std::abs(y - side / 2));
      image.pixels.push_back(
          Color::hex(off_middle == 0 ? 0xc8ffd8 : 0x3ddf74).with_alpha(off_middle <= 1 ? 255 : 0));
    }
  }
  return image;
}

double seconds_of(Effects::Kind kind) {
  constexpr std::array seconds{0.18, 0.4, 0.7, 1.0};
  return seconds[static_cast<std::size_t>(kind)];
}

void draw_health_bars(const Frame& frame, const UnitRenderer& unit_renderer, const Tween& tween,
                      DrawList& list) {
  // From afar, those of a crowd would hide it.
  constexpr std::size_t crowd = 250;
  constexpr float close_pixels_per_unit = 22;
  if (frame.world.count<Unit>() > crowd &&
      pixels_per_unit(list.camera, frame.input.size) < close_pixels_per_unit)
    return;
  frame.world.each(
      [&](Entity self, Unit unit, Team team, Position position, Health health, Vitality vitality) {
        if (health.left < vitality.full)
          list.bars.push_back(unit_renderer.health_bar(
              unit, team, tween.at(self, position.at, frame.between_ticks), health.left / vitality.full));
      });
}

Piece flight_of(const Projectile& shot, Vec2 at) {
  const float distance = max(length(shot.to - shot.from), 0.01F);
  Piece piece = piece_in_flight(
      {shot.from.x, chest_height(shot.shooter_layer), shot.from.y},
      {shot.to.x, chest_height(shot.target_layer), shot.to.y}, distance * (shot.splash > 0 ? 0.33F : 0.08F),
      clamp(1 - length(shot.to - at) / distance, 0, 1),
      lerp(team_colors[shot.shooter_layer % team_count], Color::hex(0xffffff), 0.55F));
  piece.at = {at.x, piece.at.y, at.y};  // it follows its target, so it may have left the straight line
  return piece;
}

}  // namespace

float chest_height(std::uint32_t layer) { return layer >= team_count ? flying_height + 0.6F : 1.4F; }

Effects::Effects() : cross_(cross_image()), arrow_(arrow_mesh(1.6F)), ball_(shape_mesh(Shape::ball, 6)) {}

void Effects::add(const Flash& flash) {
  if (flash.kind == Kind::spark)
    return particles_.add({.at = flash.at,
                           .color = Color::hex(0xfff6c8),
                           .count = 5,
                           .seconds = 0.3F,
                           .radius = 0.14F,
                           .growth = 0.4F,
                           .rise = 4,
                           .gravity = 20},
                          flash.born);
  if (flash.kind == Kind::burst) {
    particles_.add({.at = flash.at,
                    .color = Color::hex(0xe9c4ff).with_alpha(190),
                    .count = 14,
                    .seconds = 0.7F,
                    .radius = 0.25F,
                    .growth = 2.2F,
                    .spread = flash.radius,
                    .gravity = 1},
                   flash.born);
  }
  if (flashes_.size() == most_flashes) flashes_.pop_front();
  flashes_.push_back(flash);
}

void Effects::draw_flash(const Flash& flash, float age, PixelSize size, DrawList& list) const {
  const Vec2 ground{flash.at.x, flash.at.z};
  if (flash.kind == Kind::burst)
    list.decals.push_back(
        {ground, flash.radius * (0.4F + 0.6F * age), faded(Color::hex(0xf3d9ff), 1 - age), 0.3F});
  if (flash.kind == Kind::healing) {
    list.sprites_3d.push_back({&cross_,
                               {{}, cross_.size().extent()},
                               flash.at + glm::vec3(0, 1.6F * age, 0),
                               Vec2{0.9F, 0.9F} * min(3 - 3 * age, 1)});
  }
  if (flash.kind == Kind::blast) {
    list.overlay.add_rectangle({{}, size.extent()}, faded(Color::hex(0xfff6c8), 0.35F - age));
    list.decals.push_back(
        {ground, flash.radius * std::sqrt(age), faded(Color::hex(0xfff6c8), 1.5F - 1.5F * age), 1.2F});
  }
}

void Effects::before_tick(const World& world, Executor& executor) {
  projectiles_.remember<Projectile>(world, executor);
}

void Effects::draw(const Frame& frame, UnitRenderer& unit_renderer, const Tween& units, DrawList& list) {
  draw_projectiles(frame, list);
  const double now = frame.seconds();
  std::erase_if(flashes_, [&](const Flash& flash) { return now - flash.born >= seconds_of(flash.kind); });
  for (const Flash& flash : flashes_) {
    draw_flash(flash, max(static_cast<float>((now - flash.born) / seconds_of(flash.kind)), 0),
               frame.input.size, list);
  }
  particles_.draw(now, list);
  draw_health_bars(frame, unit_renderer, units, list);
}

std::optional<Box> Effects::locate(const Frame& frame, const Camera& camera, Entity entity) const {
  const std::optional<Projectile> shot = frame.world.find<Projectile>(entity);
  if (!shot) return std::nullopt;
  const Vec2 at = projectiles_.at(entity, shot->at, frame.between_ticks);
  const float height = flight_of(*shot, at).at.y;
  return pixels_around(camera, frame.input.size, at, 0.4F, height - 0.3F, height + 0.3F);
}

void Effects::draw_projectiles(const Frame& frame, DrawList& list) const {
  std::vector<Piece> arrows;
  std::vector<Piece> balls;
  frame.world.each([&](Entity self, const Projectile& shot) {
    if (arrows.size() + balls.size() == most_projectiles) return;
    Piece piece = flight_of(shot, projectiles_.at(self, shot.at, frame.between_ticks));
    const bool is_ball = shot.splash > 0 || shot.speed < slowest_arrow;
    if (is_ball) piece.scale = glm::vec3(shot.splash > 0 ? 0.8F : 0.45F);
    (is_ball ? balls : arrows).push_back(piece);
  });
  std::ranges::copy(arrows, list.add_pieces(arrow_, arrows.size()).begin());
  std::ranges::copy(balls, list.add_pieces(ball_, balls.size()).begin());
}

}  // namespace forest
