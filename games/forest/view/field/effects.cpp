#include "forest/view/field/effects.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "muster/draw/camera.hpp"

#include "forest/sim/combat/healing.hpp"
#include "forest/sim/combat/projectiles.hpp"

namespace forest {
namespace {

constexpr std::size_t most_flashes = 300;
constexpr std::size_t most_projectiles = 600;
constexpr std::size_t most_health_bars = 2000;
constexpr float slowest_arrow = 21;

Color faded(Color color, float left) {
  return color.with_alpha(static_cast<std::uint8_t>(255 * clamp(left, 0, 1)));
}

float pixels_per_unit(const Camera& camera, glm::vec3 at, PixelSize size) {
  return camera.focal_length(size) / max(glm::distance(at, camera.eye()), 1);
}

void draw_ground_ring(DrawList& list, PixelSize size, glm::vec3 centre, float radius, float width,
                      Color color) {
  const int sides = radius > 6 ? 48 : 14;
  const auto corner = [&](int side) {
    const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
    return list.camera.project(centre + glm::vec3(std::cos(angle), 0, std::sin(angle)) * radius, size);
  };
  for (int side = 0; side < sides; ++side) {
    const auto from = corner(side);
    const auto to = corner(side + 1);
    if (from && to) list.overlay.add_line(*from, *to, width, color);
  }
}

double seconds_of(Effects::Kind kind) {
  constexpr std::array seconds{0.18, 0.4, 0.7, 1.0};
  return seconds[static_cast<std::size_t>(kind)];
}

void draw_flash(const Effects::Flash& flash, float age, PixelSize size, DrawList& list) {
  const float scale = pixels_per_unit(list.camera, flash.at, size);
  const std::optional<Vec2> at = list.camera.project(flash.at, size);
  if (!at) return;
  switch (flash.kind) {
    case Effects::Kind::spark:
      for (const Vec2 ray : {Vec2{1, 0.4F}, Vec2{-0.4F, 1}}) {
        const Vec2 reach = ray * (scale * (0.25F + 0.4F * age));
        list.overlay.add_line(*at - reach, *at + reach, scale * 0.14F,
                              faded(Color::hex(0xfff6c8), 1 - age * age));
      }
      break;
    case Effects::Kind::burst:
      draw_ground_ring(list, size, flash.at, flash.radius * (0.4F + 0.6F * age), scale * 0.3F,
                       faded(Color::hex(0xf3d9ff), 1 - age));
      break;
    case Effects::Kind::healing:
      for (const Vec2 arm : {Vec2{0.4F, 0}, Vec2{0, 0.4F}}) {
        const Vec2 centre = *at - Vec2{0, scale * age * 1.2F};
        list.overlay.add_line(centre - arm * scale, centre + arm * scale, scale * 0.26F,
                              faded(Color::hex(0x5dff94), 2 - 2 * age));
      }
      break;
    case Effects::Kind::blast:
      list.overlay.add_rectangle({{}, size.extent()}, faded(Color::hex(0xfff6c8), 0.35F - age));
      draw_ground_ring(list, size, flash.at, flash.radius * std::sqrt(age), scale * 1.2F,
                       faded(Color::hex(0xfff6c8), 1.5F - 1.5F * age));
      break;
  }
}

void draw_health_bars(const Frame& frame, UnitRenderer& unit_renderer, const Tween& tween, DrawList& list) {
  if (frame.world.count<Unit>() > most_health_bars) return;
  frame.world.each([&](Entity self, Unit unit, Team team, Position position, Health health,
                       Vitality vitality) {
    if (health.left >= vitality.full) return;
    const Vec2 foot = tween.at(self, position.at, frame.between_ticks);
    const UnitModel& unit_model = unit_renderer.unit_model(unit.type);
    const glm::vec3 top(foot.x, unit_model.height() + 0.7F, foot.y);
    const std::optional<Vec2> at = list.camera.project(top, frame.input.size);
    if (!at) return;
    const float scale = pixels_per_unit(list.camera, top, frame.input.size);
    const Box bar = Box::around(*at, {max(scale * unit_model.rig().plate * unit_model.look().size * 2.2F, 8),
                                      clamp(scale * 0.18F, 2, 6)});
    list.overlay.add_rectangle(bar.grown(1), Color::hex(0x111a22).with_alpha(210));
    list.overlay.add_rectangle(
        {bar.low, {bar.low.x + max(bar.size().x * health.left / vitality.full, 1), bar.high.y}},
        lerp(team_colors[team.number], Color::hex(0xffffff), 0.3F));
  });
}

struct Flight {
  glm::vec3 place;
  float climb;  // in radians
};

Flight flight_of(const Projectile& shot, Vec2 at) {
  const float distance = max(length(shot.to - shot.from), 0.01F);
  const float part = clamp(1 - length(shot.to - at) / distance, 0, 1);
  const float rise = chest_height(shot.target_layer) - chest_height(shot.shooter_layer);
  const float arc = distance * (shot.splash > 0 ? 1.3F : 0.3F);
  return {{at.x, chest_height(shot.shooter_layer) + rise * part + arc * part * (1 - part), at.y},
          std::atan2(rise + arc * (1 - 2 * part), distance)};
}

}  // namespace

float chest_height(std::uint32_t layer) { return layer >= team_count ? flying_height + 0.6F : 1.4F; }

Effects::Effects()
    : arrow_(Mesh{}.append(shape_mesh(Shape::box, 4), glm::scale(glm::mat4(1), {0.14F, 0.14F, 1.2F}))),
      ball_(shape_mesh(Shape::ball, 6)) {}

void Effects::add(const Flash& flash) {
  if (flashes_.size() == most_flashes) flashes_.pop_front();
  flashes_.push_back(flash);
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
  draw_health_bars(frame, unit_renderer, units, list);
}

std::optional<Box> Effects::locate(const Frame& frame, const Camera& camera, Entity entity) const {
  const std::optional<Projectile> shot = frame.world.find<Projectile>(entity);
  if (!shot) return std::nullopt;
  const Vec2 at = projectiles_.at(entity, shot->at, frame.between_ticks);
  const float height = flight_of(*shot, at).place.y;
  return pixels_around(camera, frame.input.size, at, 0.4F, height - 0.3F, height + 0.3F);
}

void Effects::draw_projectiles(const Frame& frame, DrawList& list) const {
  std::vector<Piece> arrows;
  std::vector<Piece> balls;
  frame.world.each([&](Entity self, const Projectile& shot) {
    if (arrows.size() + balls.size() == most_projectiles) return;
    const auto [place, climb] = flight_of(shot, projectiles_.at(self, shot.at, frame.between_ticks));
    const Color color = lerp(team_colors[shot.shooter_layer % team_count], Color::hex(0xffffff), 0.55F);
    if (shot.splash > 0 || shot.speed < slowest_arrow) {
      balls.push_back({.at = place, .scale = glm::vec3(shot.splash > 0 ? 0.8F : 0.45F), .color = color});
    } else {
      const Vec2 way = shot.to - shot.from;
      const glm::vec3 angles(-climb, std::atan2(way.x, way.y), 0);
      arrows.push_back({.at = place, .turn = glm::quat(angles), .color = color});
    }
  });
  std::ranges::copy(arrows, list.add_pieces(arrow_, arrows.size()).begin());
  std::ranges::copy(balls, list.add_pieces(ball_, balls.size()).begin());
}

}  // namespace forest
