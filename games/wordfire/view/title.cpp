#include "wordfire/view/title.hpp"

#include "wordfire/sim/spelling.hpp"
#include "wordfire/view/ships.hpp"

namespace wordfire {
namespace {

struct LegendEntry {
  Kind kind;
  Phrase name;
  Phrase hint;
};

constexpr std::array legend{LegendEntry{Kind::plain, phrases::plain, phrases::plain_hint},
                            LegendEntry{Kind::fast, phrases::fast, phrases::fast_hint},
                            LegendEntry{Kind::armoured, phrases::armoured, phrases::armoured_hint},
                            LegendEntry{Kind::phrase, phrases::phrase, phrases::phrase_hint},
                            LegendEntry{Kind::splitter, phrases::splitter, phrases::splitter_hint},
                            LegendEntry{Kind::boss, phrases::boss, phrases::boss_hint}};

// The name lights up letter by letter, as a word does in the game.
void draw_name(const Ui& ui, std::string_view name, float seconds) {
  const std::vector<Letter> letters = spell(name).letters;
  const std::size_t step = static_cast<std::size_t>(max(seconds, 0) * 4 + 3) % (2 * letters.size());
  const std::size_t lit = letters[std::min(step, letters.size() - 1)].text_end;
  TextStyle style{80, ink::gold, Align::left, true};
  const float width = ui.width_of(name, style);
  const Vec2 at{muzzle.x - width / 2, 36};
  const float edge = at.x + width - ui.width_of(name.substr(lit), style);
  draw_glow(ui, {edge, at.y + 40}, 90, faded(ink::gold, 0.25F));
  ui.text(at, name.substr(0, lit), style);
  ui.line({at.x + 4, at.y + 78}, {edge - 4, at.y + 78}, 4, ink::gold);
  style.color = ink::text;
  ui.text({edge, at.y}, name.substr(lit), style);
}

}  // namespace

void draw_title(Ui& ui, const BestScores& best_scores, Language language, float seconds) {
  draw_name(ui, say(phrases::title, language), seconds);
  ui.text({muzzle.x, 127}, say(phrases::tagline, language), {21, ink::faint, Align::centre});
  draw_best_scores(ui, {{446, 170}, {740, 362}}, best_scores, language);

  float x = 95;
  for (const LegendEntry& entry : legend) {
    const Vec2 at{x, 420 + 3 * std::sin(seconds * 2 + x)};
    draw_hull(ui, entry.kind, at, entry.kind == Kind::boss ? 0.65F : 1.1F, seconds);
    ui.text({x, 458}, say(entry.name, language), {17, color_of(entry.kind), Align::centre, true}, 118);
    ui.text({x, 479}, say(entry.hint, language), {14, ink::faint, Align::centre}, 120);
    x += 122;
  }
  ui.text({muzzle.x, 568}, say(phrases::help, language), {16, ink::text, Align::centre}, 760);
}

}  // namespace wordfire
