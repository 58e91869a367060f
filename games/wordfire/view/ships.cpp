#include "wordfire/view/ships.hpp"

#include "wordfire/sim/enemies.hpp"

namespace wordfire {
namespace {

// Draws in units of a hull's radius, with y downward.
struct ShipPainter {
  const Ui& ui;
  Vec2 at;
  float radius;
  Color color;
  float seconds;

  // A dark convex plate with a bright edge.
  void plate(std::vector<Vec2> corners, float brightness) const {
    for (Vec2& corner : corners) corner = at + corner * radius;
    ui.polygon(corners, lerp(ink::night, color, brightness));
    Vec2 previous = corners.back();
    for (const Vec2 corner : corners) ui.line(std::exchange(previous, corner), corner, 1.5F, color);
  }

  void wings(std::vector<Vec2> right, float brightness) const {
    plate(right, brightness);
    for (Vec2& corner : right) corner.x = -corner.x;
    plate(std::move(right), brightness);
  }

  void regular(Vec2 centre, int sides, float size, float turn, float brightness) const {
    std::vector<Vec2> corners(sides);
    for (int side = 0; side < sides; ++side) {
      corners[side] =
          centre + heading(turn + 2 * pi * static_cast<float>(side) / static_cast<float>(sides)) * size;
    }
    plate(std::move(corners), brightness);
  }

  void eye(Vec2 centre, float size) const {
    draw_glow(ui, at + centre * radius, size * radius * (3.5F + std::sin(seconds * 6)), color);
    ui.circle(at + centre * radius, size * radius, lerp(color, ink::text, 0.8F));
  }

  void flame(Vec2 root, float reach) const {
    const Vec2 tip = root - Vec2{0, reach * (1 + 0.25F * std::sin(seconds * 31))};
    const std::array corners{at + (root - Vec2{0.18F, 0}) * radius, at + tip * radius,
                             at + (root + Vec2{0.18F, 0}) * radius};
    ui.polygon(corners, faded(lerp(color, ink::text, 0.5F), 0.7F));
  }
};

void draw_boss(const ShipPainter& painter) {
  painter.ui.ring(painter.at, painter.radius * 0.8F, 1.5F, faded(painter.color, 0.5F));
  painter.wings({{1.15F, -0.75F}, {1.6F, -0.3F}, {1.45F, 0.85F}, {1.15F, 0.2F}}, 0.4F);
  painter.wings({{0.3F, -0.5F}, {1.2F, -0.55F}, {1.2F, 0.05F}, {0.3F, 0.45F}}, 0.18F);
  painter.wings({{0.45F, 0.3F}, {0.8F, 0.2F}, {0.6F, 0.8F}}, 0.5F);
  painter.regular({}, 8, 0.62F, pi / 8, 0.25F);
  painter.regular({}, 3, 0.46F, painter.seconds, 0.45F);
  painter.regular({}, 3, 0.46F, -painter.seconds, 0.6F);
  painter.eye({}, 0.15F);
  for (const float side : {-1.0F, 1.0F}) painter.eye({side * 0.92F, -0.2F}, 0.06F);
}

}  // namespace

Color color_of(Kind kind) {
  switch (kind) {
    case Kind::fast: return Color::hex(0xffe45e);
    case Kind::armoured: return Color::hex(0x86b4ff);
    case Kind::phrase: return Color::hex(0xc98bff);
    case Kind::splitter:
    case Kind::shard: return Color::hex(0x6dfa9b);
    case Kind::boss: return Color::hex(0xff4f9a);
    default: return Color::hex(0xff8f5a);
  }
}

void draw_hull(const Ui& ui, Kind kind, Vec2 at, float size, float seconds) {
  const ShipPainter painter{ui, at, hull_radius(kind) * size, color_of(kind), seconds};
  draw_glow(ui, at, painter.radius * 2.6F, faded(painter.color, 0.4F));
  switch (kind) {
    case Kind::plain:
      painter.flame({0, -0.45F}, 0.5F);
      painter.wings({{0.2F, -0.25F}, {1.1F, -0.8F}, {0.9F, 0.1F}, {0.2F, 0.5F}}, 0.22F);
      painter.plate({{0, -0.6F}, {0.4F, -0.1F}, {0, 0.95F}, {-0.4F, -0.1F}}, 0.5F);
      return painter.eye({0, 0.05F}, 0.13F);
    case Kind::fast:
      painter.flame({0, -0.3F}, 0.9F);
      return painter.wings({{0, -0.35F}, {0.8F, -0.9F}, {0, 1}}, 0.4F);
    case Kind::armoured:
      painter.wings({{0.6F, -0.7F}, {1.1F, -0.4F}, {1.1F, 0.3F}, {0.6F, 0.6F}}, 0.45F);
      painter.regular({}, 6, 0.75F, pi / 6, 0.2F);
      painter.regular({}, 6, 0.42F, pi / 6, 0.45F);
      return painter.eye({}, 0.12F);
    case Kind::phrase:
      for (const float side : {-1.0F, 1.0F}) painter.flame({side * 0.9F, -0.4F}, 0.4F);
      painter.wings({{0.3F, -0.4F}, {1.2F, -0.45F}, {1.7F, 0.35F}, {0.3F, 0.3F}}, 0.22F);
      painter.plate({{-0.35F, -0.7F}, {0.35F, -0.7F}, {0.55F, 0.2F}, {0, 0.85F}, {-0.55F, 0.2F}}, 0.45F);
      for (const float x : {-0.95F, 0.0F, 0.95F}) painter.eye({x, -0.05F}, 0.09F);
      return;
    case Kind::splitter:
      for (const float third : {0.0F, 1.0F, 2.0F}) {
        const float turn = seconds * 1.2F + third * 2 * pi / 3;
        painter.regular(heading(turn) * 0.5F, 4, 0.48F, turn, 0.35F);
      }
      return painter.eye({}, 0.13F);
    case Kind::shard: painter.regular({}, 4, 0.8F, seconds * 2.5F, 0.35F); return painter.eye({}, 0.13F);
    case Kind::boss: return draw_boss(painter);
  }
}

void draw_gauge(const Ui& ui, Box box, std::uint32_t left, std::uint32_t full, Color color) {
  constexpr std::uint32_t most_cells = 10;
  const float cell = box.size().x / static_cast<float>(full);
  const auto cells = [&](std::uint32_t from, std::uint32_t to) {
    return Box{{box.low.x + cell * static_cast<float>(from) + 1, box.low.y},
               {box.low.x + cell * static_cast<float>(to) - 1, box.high.y}};
  };
  const Color unlit = lerp(ink::night, color, 0.25F);
  if (full > most_cells) {
    ui.rectangle(box, unlit, 1);
    return ui.rectangle(cells(0, left), color, 1);
  }
  for (std::uint32_t index = 0; index < full; ++index) {
    ui.rectangle(cells(index, index + 1), index < left ? color : unlit, 1);
  }
}

void draw_shot(const Ui& ui, Vec2 at, Vec2 velocity) {
  const float speed = max(length(velocity), 1);
  const Vec2 tail = velocity * (-min(length(at - muzzle), 70) / speed);
  ui.line(at, at + tail, 2, faded(ink::player, 0.3F));
  ui.line(at, at + tail * 0.5F, 4, faded(ink::player, 0.6F));
  draw_glow(ui, at, 26, ink::player);
  ui.line(at, at + tail * 0.15F, 4, ink::text);
}

void draw_turret(const Ui& ui, Vec2 aim, float recoil) {
  const Vec2 tip = muzzle + aim * (32 - 6 * recoil);
  draw_glow(ui, muzzle, 56, faded(ink::player, 0.4F + 0.4F * recoil));
  ui.line(muzzle, tip, 9, ink::player);
  ui.line(muzzle, tip, 6, ink::control);
  draw_glow(ui, tip, 24 * recoil, ink::text);
  const ShipPainter painter{ui, muzzle, 16, ink::player, 0};
  painter.wings({{0.5F, -0.5F}, {1.5F, -0.1F}, {2.1F, 0.9F}, {0.5F, 0.9F}}, 0.15F);
  painter.regular({}, 8, 0.95F, pi / 8, 0.3F);
  painter.eye({0, -0.15F}, 0.2F);
}

}  // namespace wordfire
