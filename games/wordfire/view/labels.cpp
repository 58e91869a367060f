#include "wordfire/view/labels.hpp"

#include "wordfire/sim/enemies.hpp"
#include "wordfire/sim/spelling.hpp"
#include "wordfire/view/label_layout.hpp"
#include "wordfire/view/ships.hpp"

namespace wordfire {
namespace {

constexpr float label_padding = 7;
constexpr float word_gap = 14;

struct LabelText {
  TextStyle style{.size = 22, .bold = true};
  float width = 0;
};

LabelText fit_label_text(const Ui& ui, const Layer& layer, const Deck& deck) {
  LabelText fitted;
  for (;; --fitted.style.size) {
    fitted.width = 2 * label_padding - word_gap;
    for (const WordId word : layer.words()) {
      fitted.width += ui.width_of(deck.words[word].text, fitted.style) + word_gap;
    }
    if (fitted.width <= field_size.x || fitted.style.size <= 1) return fitted;
  }
}

bool is_begun(const Words& words, std::uint32_t slot, const Deck& deck, const Typed& typed) {
  return !typed.key.empty() && words.states[slot] == WordState::open &&
         begins(deck.words[words.layer.ids[slot]].key, typed.key);
}

void draw_label(const Ui& ui, const LabelledEnemy& enemy, Box box, TextStyle style, const Deck& deck,
                const Typed& typed) {
  const Words& words = enemy.words;
  bool begun = false;
  for (std::uint32_t slot = 0; slot < words.layer.count; ++slot)
    begun = begun || is_begun(words, slot, deck, typed);
  constexpr float warning_height = 110;
  const float urgency = 1 - (defence_line - enemy.at.y) / warning_height;
  const Color edge = lerp(lerp(ink::night, color_of(enemy.kind), 0.45F), ink::danger, 2 * urgency);
  const Color focus = typed.mistyped ? ink::danger : ink::gold;
  if (begun) ui.rectangle(box.grown(2), faded(focus, 0.35F), 8);
  if (words.any_open())
    ui.framed(box, lerp(ink::night, ink::danger, 0.3F * urgency), begun ? focus : edge, 6);

  Vec2 pen{box.low.x + label_padding, box.centre().y - style.size / 2};
  for (std::uint32_t slot = 0; slot < words.layer.count; ++slot) {
    const std::string_view text = deck.words[words.layer.ids[slot]].text;
    const float width = ui.width_of(text, style);
    const std::size_t lit =
        is_begun(words, slot, deck, typed) ? spell(text).text_within(typed.key.size()) : 0;
    style.marked_bytes = static_cast<std::uint32_t>(lit);
    style.marked_color = ink::gold;

    const bool open = words.states[slot] == WordState::open;
    style.color = slot == words.current() || lit > 0 ? ink::text : lerp(ink::text, ink::faint, 0.6F);
    if (lit > 0 && typed.mistyped) style.color = ink::danger;
    if (!open) style.color = faded(ink::faint, 0.4F);
    ui.text(pen, text, style);
    const auto [left, right] = marked_span(text, style);
    if (lit > 0) ui.line({pen.x + left, box.high.y - 2}, {pen.x + right, box.high.y - 2}, 2, ink::gold);
    if (!open) ui.line({pen.x, box.centre().y + 1}, {pen.x + width, box.centre().y + 1}, 1.5F, style.color);
    pen.x += width + word_gap;
  }
}

}  // namespace

Typed typed_so_far(std::string_view line, std::span<const OpenWord> words) {
  Spelling spelling = spell(line);
  Typed typed{std::move(spelling.key)};
  while (!typed.key.empty() && first_begun(words, typed.key) == nullptr) {
    spelling.letters.pop_back();
    typed.key.resize(spelling.letters.empty() ? 0 : spelling.letters.back().key_end);
    typed.mistyped = true;
  }
  return typed;
}

void draw_labels(const Ui& ui, std::span<const LabelledEnemy> enemies, const Deck& deck, const Typed& typed) {
  std::vector<TextStyle> styles;
  std::vector<Box> wanted;
  for (const LabelledEnemy& enemy : enemies) {
    const LabelText fitted = fit_label_text(ui, enemy.words.layer, deck);
    styles.push_back(fitted.style);
    wanted.push_back(Box::around(enemy.at - Vec2{0, hull_radius(enemy.kind) + 1 + label_height / 2},
                                 {fitted.width, label_height}));
  }
  std::vector<Box> boxes = wanted;
  spread_out(boxes, {{}, {field_size.x, defence_line}});

  for (std::size_t index = 0; index < enemies.size(); ++index) {
    if (distance_squared(boxes[index].low, wanted[index].low) > label_height * label_height) {
      ui.set_order(depth::shots);
      ui.line(enemies[index].at, boxes[index].centre(), 1, faded(color_of(enemies[index].kind), 0.6F));
    }
    ui.set_order(depth::labels);
    draw_label(ui, enemies[index], boxes[index], styles[index], deck, typed);
  }
}

}  // namespace wordfire
