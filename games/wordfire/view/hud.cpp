#include "wordfire/view/hud.hpp"

#include <fmt/core.h>

#include "wordfire/sim/input.hpp"
#include "wordfire/sim/statistics.hpp"
#include "wordfire/sim/waves.hpp"
#include "wordfire/view/phrases.hpp"
#include "wordfire/view/ships.hpp"

namespace wordfire {
namespace {

void draw_figure(const Ui& ui, float x, std::string_view name, std::string_view value,
                 Color color = ink::text) {
  ui.text({x, 560}, name, {13, ink::faint, Align::centre});
  ui.text({x, 574}, value, {22, color, Align::centre, true}, 104);
}

void draw_figures(const Ui& ui, const World& world, Language language) {
  const auto& progress = world.singleton<Progress>();
  for (std::uint32_t life = 0; life < starting_lives; ++life) {
    ui.text({24 + 25 * static_cast<float>(life), 565}, "♥",
            {28, life < progress.lives ? ink::danger : ink::control, Align::centre});
  }
  draw_figure(ui, 156, say(phrases::score, language), grouped(progress.score, language));
  draw_figure(ui, 254, say(phrases::wave, language), std::to_string(progress.wave));

  constexpr std::uint32_t step = Progress::streak_step;
  const std::uint32_t multiplier = progress.multiplier();
  ui.text({522, 560}, fmt::format("{} {}", say(phrases::streak, language), progress.streak),
          {13, ink::faint});
  draw_gauge(ui, {{521, 580}, {601, 590}},
             multiplier == Progress::top_multiplier ? step : progress.streak % step, step, ink::gold);
  ui.text({604, 574}, fmt::format("×{}", multiplier),
          {22, multiplier > 1 ? ink::gold : ink::faint, Align::left, true});

  const Stretch total = world.singleton<Statistics>().total();
  draw_figure(ui, 680, say(phrases::speed_unit, language), rounded(total.words_a_minute()));
  draw_figure(ui, 754, say(phrases::accuracy, language), percent(total.accuracy()));
}

void draw_banner(const Ui& ui, const World& world, Language language) {
  const auto* waves = world.find_singleton<Waves>();
  if (waves == nullptr || waves->breather == 0) return;
  const std::uint32_t wave = world.singleton<Progress>().wave;
  const float left = static_cast<float>(waves->breather) / Waves::breather_ticks;
  const float shown = clamp(6 * min(left, 1 - left), 0, 1);
  const Color color = faded(has_boss(wave) ? color_of(Kind::boss) : ink::player, shown);
  ui.text({muzzle.x, 215}, fmt::format("{} {}", say(phrases::wave, language), wave),
          {56, faded(ink::text, shown), Align::centre, true});
  ui.line({muzzle.x - 170 * left, 280}, {muzzle.x + 170 * left, 280}, 3, color);
  if (wave == 1 || has_boss(wave)) {
    ui.text({muzzle.x, 294}, say(wave == 1 ? phrases::tagline : phrases::boss_warning, language),
            {22, color, Align::centre});
  }
}

}  // namespace

void Hud::note(EventLog events, float now) {
  for (const Answered& key : events.of<Answered>()) {
    (key.answer == Answer::slip || key.answer == Answer::missed ? slipped_ : pressed_) = now;
    if (key.answer == Answer::good || key.answer == Answer::fired) {
      wanted_aim_ = normalised({key.toward.x - muzzle.x, min(key.toward.y - muzzle.y, -1)});
    }
  }
}

void Hud::draw(const Ui& ui, const World& world, std::string_view composing, Language language,
               std::optional<Vec2> target, float now) {
  constexpr float turn_rate = 25;
  aim_ = normalised(lerp(aim_, wanted_aim_, clamp((now - std::exchange(drawn_, now)) * turn_rate, 0, 1)));
  const float recoil = fading(now, pressed_, 0.12F);
  ui.set_order(depth::hud);
  if (target) ui.line(muzzle + aim_ * 32, *target, 1 + recoil, faded(ink::gold, 0.15F + 0.45F * recoil));
  draw_turret(ui, aim_, recoil);
  draw_figures(ui, world, language);
  draw_line(ui, world.singleton<Keyboard>().line, composing, target.has_value(), now);
  draw_banner(ui, world, language);
}

void Hud::draw_line(const Ui& ui, std::string_view typed, std::string_view composing, bool on_target,
                    float now) const {
  const float slip = fading(now, slipped_, 0.3F);
  const bool wrong = !typed.empty() && !on_target;
  const std::string line = std::string(typed).append(composing);
  const TextStyle style{19,
                        ink::faint,
                        Align::centre,
                        true,
                        {},
                        static_cast<std::uint32_t>(typed.size()),
                        wrong ? ink::danger : ink::gold};
  const float width = min(ui.width_of(line, style), field_size.x - 30);
  const Vec2 centre{muzzle.x + 5 * slip * std::sin(now * 70), 587};
  const Color edge = lerp(lerp(ink::night, ink::player, 0.5F), ink::text, fading(now, pressed_, 0.15F));
  ui.framed(Box::around(centre, {max(width + 24, 190), 23}), lerp(ink::night, ink::danger, 0.4F * slip),
            lerp(edge, ink::danger, wrong ? 1 : slip), 7);
  ui.text(centre - Vec2{0, style.size / 2}, line, style, width + 1);
  // A full stop goes where the next letter would, which in Hebrew or Arabic is on the left.
  const bool from_right = marked_span(line + '.', style).first > 0;
  const float caret = centre.x + (width / 2 + 2) * (from_right ? -1.F : 1.F);
  if (std::fmod(now, 1.0F) < 0.6F) ui.line({caret, centre.y - 7}, {caret, centre.y + 7}, 1.5F, ink::text);
}

}  // namespace wordfire
