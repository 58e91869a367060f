#include "wordfire/view/effects.hpp"

#include "muster/core/random.hpp"

#include "wordfire/view/ships.hpp"

namespace wordfire {

void Effects::note(EventLog events, float now) {
  std::erase_if(explosions_, [&](const Explosion& one) { return now > one.start + one.seconds(); });
  for (const Answered& key : events.of<Answered>()) {
    if (key.answer == Answer::good) explode(key.toward, now, 16, ink::gold);
  }
  for (const Harmed& hit : events.of<Harmed>()) {
    const Color color = color_of(hit.kind);
    switch (hit.harm) {
      case Harm::armour: explode(hit.at, now, 36, ink::text); break;
      case Harm::word: explode(hit.at, now, 44, color); break;
      case Harm::layer: explode(hit.at, now, 120, color); break;
      case Harm::death: explode(hit.at, now, hit.kind == Kind::boss ? 280 : 76, color, hit.points); break;
    }
  }
  for (const Breached& breach : events.of<Breached>()) {
    explode(breach.at, now, 190, ink::danger);
    breached_ = now;
  }
}

void Effects::explode(Vec2 at, float now, float reach, Color color, std::uint32_t points) {
  constexpr std::size_t most = 64;
  if (explosions_.size() == most) explosions_.erase(explosions_.begin());
  explosions_.push_back({at, now, reach, color, points, exploded_++});
}

void Effects::draw(const Ui& ui, float now) const {
  ui.set_order(depth::effects);
  for (const Explosion& explosion : explosions_) draw(ui, explosion, now);
  if (alarm(now) > 0) ui.rectangle(ui.window().grown(20), faded(ink::danger, 0.22F * alarm(now)));
}

void Effects::draw(const Ui& ui, const Explosion& explosion, float now) {
  const float left = fading(now, explosion.start, explosion.seconds());
  if (left == 0) return;
  const float spread = 1 - left * left * left;
  const float reach = explosion.reach;
  draw_glow(ui, explosion.at, reach * 1.2F, faded(explosion.color, left * left));
  draw_glow(ui, explosion.at, reach * 0.7F * left, faded(ink::text, left * left));
  ui.ring(explosion.at, reach * 0.8F * spread, 0.5F + reach / 25 * left, faded(explosion.color, left * left));

  Random random(0, 0, explosion.serial, 0);
  for (int particle = 0; particle < static_cast<int>(reach / 2.5F); ++particle) {
    const Vec2 way = random.direction();
    const float distance = reach * random.between(0.25F, 1.25F) * spread;
    const float spin = random.between(-9, 9);
    const Vec2 at = explosion.at + way * distance;
    const Color color = faded(lerp(explosion.color, ink::text, left * left * random.fraction()), 1.5F * left);
    if (particle % 4 == 3) {
      const auto corner = [&](float turn) { return at + heading(turn + spin * left) * (1.5F + 4 * left); };
      ui.polygon(std::array{corner(0), corner(2), corner(4.4F)}, color);
    } else {
      ui.line(at, at - way * (0.3F * distance * left), 1.8F, color);
    }
  }
  if (explosion.points > 0) {
    ui.text(explosion.at - Vec2{0, 10 + 26 * spread}, '+' + std::to_string(explosion.points),
            {18, faded(ink::text, 2.5F * left), Align::centre, true});
  }
}

Vec2 Effects::shake(float now) const {
  constexpr float gentlest_reach = 50;
  float strength = 0;
  for (const Explosion& explosion : explosions_) {
    strength = max(strength, (explosion.reach - gentlest_reach) / 20 *
                                 fading(now, explosion.start, explosion.seconds() / 3));
  }
  return Vec2{std::sin(now * 83), std::cos(now * 67)} * strength;
}

}  // namespace wordfire
