#include "wordfire/view/sky.hpp"

#include "muster/core/random.hpp"

namespace wordfire {

void draw_sky(const Ui& ui, float seconds, float starlight) {
  constexpr std::uint64_t stars = 150;
  ui.set_order(depth::sky);
  draw_glow(ui, {130, 150}, 300, Color::hex(0x6a2fb8).with_alpha(84));
  draw_glow(ui, {690, 330}, 270, Color::hex(0x11709c).with_alpha(84));
  const Box window = ui.window();
  for (std::uint64_t star = 0; star < stars; ++star) {
    Random random(0, 0, star, 0);
    const Vec2 start = random.inside({{}, window.size()});
    const float chance = random.fraction();
    const float nearness = chance * chance;
    const float y = std::fmod(start.y + seconds * (3 + 22 * nearness), window.size().y);
    const float twinkle = 0.85F + 0.15F * std::sin(seconds * 3 + start.x);
    ui.circle(window.low + Vec2{start.x, y}, 0.6F + 0.8F * nearness,
              faded(Color::hex(0xcfdcff), (0.3F + 0.5F * nearness) * twinkle * starlight));
  }
}

void draw_planet(const Ui& ui, float alarm) {
  constexpr float radius = 9000;
  constexpr Vec2 centre{muzzle.x, defence_line + 7 + radius};
  constexpr int bands = 7;
  const Color edge = lerp(ink::player, ink::danger, alarm);
  const Box window = ui.window();
  ui.set_order(depth::sky);
  for (int band = 1; band <= bands; ++band) {
    ui.circle(centre, radius + static_cast<float>(band * band) * 0.6F, edge.with_alpha(9));
  }
  ui.circle(centre, radius + 1, faded(edge, 0.7F));
  ui.circle(centre, radius, Color::hex(0x0a132b));
  constexpr float dash = 16;
  for (int index = 0; index < static_cast<int>(window.size().x / dash) + 1; ++index) {
    const float x = window.low.x + dash * static_cast<float>(index);
    ui.line({x, defence_line}, {x + dash / 2, defence_line}, 1, faded(edge, 0.3F + 0.6F * alarm));
  }
}

}  // namespace wordfire
