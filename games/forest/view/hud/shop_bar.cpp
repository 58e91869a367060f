// Along the bottom: gold, and a button for each unit type, each upgrade and the blast.
#include <fmt/core.h>

#include "forest/sim/commands.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/sim/waves.hpp"
#include "forest/view/hud/tutorial.hpp"
#include "forest/view/hud/wording.hpp"

namespace forest {
namespace {

constexpr float card_width = 73;
constexpr float card_gap = 6;
constexpr float purse_width = 130;
constexpr float pager_width = 26;

struct Card {
  std::string_view name;
  std::string price;
  bool affordable;
  ButtonStyle style;
};

// `draw_icon` gets the box above the name. Returns whether the card was clicked.
bool show_shop_card(Ui& ui, const Card& card, FunctionRef<void(Box)> draw_icon) {
  return ui.card({.width = card_width, .gap = 0, .padding = Vec2{2, 0}}, card.style, [&] {
    draw_icon(ui.item(0, 50));
    const Box name = ui.item(0, 17);
    ui.text({name.centre().x, name.low.y}, card.name,
            {14, card.affordable ? theme::text : theme::faint, Align::centre}, name.size().x);
    ui.label(card.price, {15, card.affordable ? theme::accent : theme::warning, Align::centre, true});
  });
}

bool points_at_card(const Hud& hud) {
  return hud.ui.hovered(hud.ui.last_item()) && hud.state.dialog == Dialog::none;
}

void show_unit_card(Hud& hud, std::size_t type, const Player& player) {
  const std::uint32_t cost = hud.rules.units[type].basic.cost;
  const bool unlocked = is_unlocked(hud.rules, player, type);
  const Card card{hud.name_of(type),
                  unlocked ? std::to_string(cost) : fmt::format("tier {}", tier_needed(hud.rules, type)),
                  unlocked && cost <= player.gold,
                  {.chosen = hud.state.type == type}};
  const auto draw_icon = [&](Box box) {
    hud.portrait(box.centre(), 50, type, player.team, !card.affordable);
    if (type < 9) hud.ui.text(box.low + Vec2{3, 0}, std::to_string(type + 1), {12, theme::faint});
    if (const auto enemy = hud.pointed_enemy())
      hud.mark_edge({box.high.x - 8, box.low.y + 8}, hud.edge(type, *enemy));
  };
  if (show_shop_card(hud.ui, card, draw_icon)) hud.state.type = type;
  if (points_at_card(hud)) hud.pointed.type = type;
  if (beckoned_type(hud) == type && hud.state.type != type) hud.beckon(hud.ui.last_item());
}

std::string_view symbol_of(const Upgrade& upgrade) {
  if (upgrade.kind == UpgradeKind::tier) return "♣";
  if (upgrade.income > 0) return "❀";
  if (upgrade.damage > 1) return "⚔";
  return upgrade.health > 1 ? "♥" : "▲";
}

void show_upgrade_card(Hud& hud, std::size_t index, const Player& player) {
  const Upgrade& upgrade = hud.rules.upgrades[index];
  const std::uint32_t level = player.levels[index];
  const bool left = level < upgrade.levels;
  const Card card{title_of(upgrade),
                  left ? std::to_string(upgrade.cost_at(level)) : "done",
                  left && upgrade.cost_at(level) <= player.gold,
                  {.enabled = left}};
  const auto draw_icon = [&](Box box) {
    hud.ui.text(box.centre() - Vec2{0, 23}, symbol_of(upgrade),
                {36, card.affordable ? theme::text : theme::faint, Align::centre});
    const float pitch = min(11, 70 / static_cast<float>(upgrade.levels));
    for (std::uint32_t pip = 0; pip < upgrade.levels; ++pip) {
      const float x = (static_cast<float>(pip) - static_cast<float>(upgrade.levels - 1) / 2) * pitch;
      hud.ui.circle(box.centre() + Vec2{x, 19}, pitch / 3, pip < level ? theme::accent : theme::panel);
    }
  };
  if (show_shop_card(hud.ui, card, draw_icon)) hud.send(BuyUpgrade{*hud.state.player, upgrade.id});
  if (points_at_card(hud)) hud.pointed.upgrade = index;
  if (beckons(hud, Lesson::tier) && next_tier_upgrade(hud.rules, player) == index)
    hud.beckon(hud.ui.last_item());
}

void show_blast_card(Hud& hud, const Player& player) {
  const bool left = player.blasts > 0;
  const Card card{"Blast", left ? fmt::format("{} left", player.blasts) : "used", left, {.enabled = left}};
  const auto draw_icon = [&](Box box) {
    hud.ui.text(box.centre() - Vec2{0, 21}, "✹", {42, left ? theme::warning : theme::faint, Align::centre});
  };
  if (show_shop_card(hud.ui, card, draw_icon)) hud.send(Blast{*hud.state.player});
  if (points_at_card(hud)) hud.pointed.blast = true;
}

// As many cards as fit, and a button for the next page if that is not all.
void show_shop_cards(Hud& hud, const Player& player) {
  const std::size_t units = hud.rules.units.size();
  std::vector<std::size_t> for_sale;
  for (std::size_t index = 0; index < hud.rules.upgrades.size(); ++index) {
    if (hud.rules.upgrades[index].is_for_sale()) for_sale.push_back(index);
  }
  const std::size_t upgrades = for_sale.size();
  const std::size_t cards = units + upgrades + (hud.setup.blasts > 0 ? 1 : 0);
  const float free = hud.ui.size().x - purse_width - pager_width - 2 * card_gap;
  const auto room = static_cast<std::size_t>(free / (card_width + card_gap));
  if (hud.state.shop_page * room >= cards) hud.state.shop_page = 0;

  const std::size_t first = hud.state.shop_page * room;
  for (std::size_t card = first; card < std::min(first + room, cards); ++card) {
    if (card < units) {
      show_unit_card(hud, card, player);
    } else if (card < units + upgrades) {
      show_upgrade_card(hud, for_sale[card - units], player);
    } else {
      show_blast_card(hud, player);
    }
  }
  if (cards <= room) return;
  const Box rest = hud.ui.space();
  if (hud.ui.button({{rest.high.x - pager_width - card_gap, rest.low.y}, rest.high - Vec2{card_gap, 0}}, "▶"))
    ++hud.state.shop_page;
}

}  // namespace

void show_shop_bar(Hud& hud) {
  if (!hud.state.player) return;
  Ui& ui = hud.ui;
  const Player& player = hud.match.players[*hud.state.player];
  const Box bar{{0, ui.size().y - shop_height}, ui.size()};
  ui.panel({bar.low - Vec2{12, 0}, bar.high + Vec2{12, 12}}, theme::panel.with_alpha(255));
  ui.row(bar, {.gap = card_gap, .padding = Vec2{0, 7}}, [&] {
    ui.column({.width = purse_width, .gap = 0, .padding = Vec2{0, 4}}, [&] {
      ui.label(fmt::format("{}'s gold", team_names[player.team]),
               {14, team_colors[player.team], Align::centre});
      ui.row({.height = Ui::fill}, [&] {
        ui.label(std::to_string(player.gold),
                 {player.gold < 100'000 ? 40.F : 20.F, theme::accent, Align::centre, true}, Ui::fill);
      });
      ui.label(fmt::format("+{} a wave", income_of(hud.rules, player)), {14, theme::faint, Align::centre});
    });
    show_shop_cards(hud, player);
  });
}

}  // namespace forest
