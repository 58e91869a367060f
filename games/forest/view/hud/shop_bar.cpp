// Along the bottom: gold, and a button for each unit type, each upgrade and the blast.
#include <fmt/core.h>

#include "forest/sim/commands.hpp"
#include "forest/sim/waves.hpp"
#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

constexpr float card_width = 79;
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

// Where the tooltip of the latest card goes, if the mouse is over that card.
std::optional<Vec2> tooltip_place(const Ui& ui) {
  const Box card = ui.last_item();
  return ui.hovered(card) ? std::optional(Vec2{card.centre().x, card.low.y - 14}) : std::nullopt;
}

void show_unit_card(Hud& hud, std::size_t type, const Player& player) {
  const std::uint32_t cost = hud.rules.units[type].basic.cost;
  const Card card{
      hud.name_of(type), std::to_string(cost), cost <= player.gold, {.chosen = hud.state.type == type}};
  const auto draw_icon = [&](Box box) {
    hud.portrait(box.centre(), type, player.team, !card.affordable);
    if (type < 9) hud.ui.text(box.low + Vec2{3, 0}, std::to_string(type + 1), {12, theme::faint});
  };
  if (show_shop_card(hud.ui, card, draw_icon)) hud.state.type = type;
  if (const auto foot = tooltip_place(hud.ui)) show_unit_tooltip(hud, *foot, type, player);
}

std::string_view symbol_of(const Upgrade& upgrade) {
  if (upgrade.income > 0) return "❀";
  if (upgrade.damage > 1) return "⚔";
  return upgrade.health > 1 ? "♥" : "▲";
}

void show_upgrade_card(Hud& hud, std::size_t index, const Player& player) {
  const Upgrade& upgrade = hud.rules.upgrades[index];
  const std::uint32_t level = player.levels[index];
  const bool left = level < upgrade.levels;
  const Card card{upgrade.name.empty() ? upgrade.id : upgrade.name,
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
  if (const auto foot = tooltip_place(hud.ui)) show_upgrade_tooltip(hud, *foot, index, player);
}

void show_blast_card(Hud& hud, const Player& player) {
  const bool left = player.blasts > 0;
  const Card card{"Blast", left ? fmt::format("{} left", player.blasts) : "used", left, {.enabled = left}};
  const auto draw_icon = [&](Box box) {
    hud.ui.text(box.centre() - Vec2{0, 21}, "✹", {42, left ? theme::warning : theme::faint, Align::centre});
  };
  if (show_shop_card(hud.ui, card, draw_icon)) hud.send(Blast{*hud.state.player});
  if (const auto foot = tooltip_place(hud.ui)) show_blast_tooltip(hud, *foot);
}

// As many cards as fit, and a button for the next page if that is not all.
void show_cards(Hud& hud, const Player& player) {
  const std::size_t units = hud.rules.units.size();
  const std::size_t upgrades = hud.rules.upgrades.size();
  const std::size_t cards = units + upgrades + (hud.setup.blasts > 0 ? 1 : 0);
  const float free = hud.ui.size().x - purse_width - pager_width - 2 * card_gap;
  const auto room = static_cast<std::size_t>(free / (card_width + card_gap));
  if (hud.state.shop_page * room >= cards) hud.state.shop_page = 0;

  const std::size_t first = hud.state.shop_page * room;
  for (std::size_t card = first; card < std::min(first + room, cards); ++card) {
    if (card < units) {
      show_unit_card(hud, card, player);
    } else if (card < units + upgrades) {
      show_upgrade_card(hud, card - units, player);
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
    show_cards(hud, player);
  });
}

}  // namespace forest
