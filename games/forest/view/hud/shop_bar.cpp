// Along the bottom: gold, and a button for each unit type, each upgrade and the blast.
#include <fmt/core.h>

#include "forest/sim/commands.hpp"
#include "forest/sim/waves.hpp"
#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

constexpr Vec2 card_size{79, 90};
constexpr float card_pitch = 85;
constexpr float purse_width = 136;
constexpr float pager_width = 32;

Vec2 above(Box card) { return {card.centre().x, card.low.y - 14}; }

void label_card(Ui& ui, Box card, std::string_view name, std::string_view price, bool affordable) {
  constexpr float size = 14;
  const float fit = min(1, (card_size.x - 4) / max(text_width(name, {size}), 1));
  ui.text({card.centre().x, card.low.y + 54}, name,
          {max(size * fit, 7), affordable ? theme::text : theme::faint, Align::centre});
  ui.text({card.centre().x, card.low.y + 71}, price,
          {15, affordable ? theme::accent : theme::warning, Align::centre, true});
}

void show_unit_card(Hud& hud, Box card, std::size_t type, const Player& player) {
  const std::uint32_t cost = hud.rules.units[type].basic.cost;
  if (hud.ui.button(card, "", {.chosen = hud.state.type == type})) hud.state.type = type;
  hud.portrait({card.centre().x, card.low.y + 28}, type, player.team, cost > player.gold);
  label_card(hud.ui, card, hud.name_of(type), std::to_string(cost), cost <= player.gold);
  if (type < 9) hud.ui.text(card.low + Vec2{5, 3}, std::to_string(type + 1), {12, theme::faint});
  if (hud.ui.hovered(card)) show_unit_tooltip(hud, above(card), type, player);
}

std::string_view symbol_of(const Upgrade& upgrade) {
  if (upgrade.income > 0) return "❀";
  if (upgrade.damage > 1) return "⚔";
  return upgrade.health > 1 ? "♥" : "▲";
}

void show_upgrade_card(Hud& hud, Box card, std::size_t index, const Player& player) {
  const Upgrade& upgrade = hud.rules.upgrades[index];
  const std::uint32_t level = player.levels[index];
  const bool left = level < upgrade.levels;
  const bool affordable = left && upgrade.cost_at(level) <= player.gold;
  if (hud.ui.button(card, "", {.enabled = left})) hud.send(BuyUpgrade{*hud.state.player, upgrade.id});
  hud.ui.text({card.centre().x, card.low.y + 5}, symbol_of(upgrade),
              {36, affordable ? theme::text : theme::faint, Align::centre});
  const float pitch = min(11, 70 / static_cast<float>(upgrade.levels));
  for (std::uint32_t pip = 0; pip < upgrade.levels; ++pip) {
    const float x =
        card.centre().x + (static_cast<float>(pip) - static_cast<float>(upgrade.levels - 1) / 2) * pitch;
    hud.ui.circle({x, card.low.y + 47}, pitch / 3, pip < level ? theme::accent : theme::panel);
  }
  label_card(hud.ui, card, upgrade.name.empty() ? upgrade.id : upgrade.name,
             left ? std::to_string(upgrade.cost_at(level)) : "done", affordable);
  if (hud.ui.hovered(card)) show_upgrade_tooltip(hud, above(card), index, player);
}

void show_blast_card(Hud& hud, Box card, const Player& player) {
  const bool left = player.blasts > 0;
  if (hud.ui.button(card, "", {.enabled = left})) hud.send(Blast{*hud.state.player});
  hud.ui.text({card.centre().x, card.low.y + 7}, "✹",
              {42, left ? theme::warning : theme::faint, Align::centre});
  label_card(hud.ui, card, "Blast", left ? fmt::format("{} left", player.blasts) : "used", left);
  if (hud.ui.hovered(card)) show_blast_tooltip(hud, above(card));
}

}  // namespace

void show_shop_bar(Hud& hud) {
  if (!hud.state.player) return;
  Ui& ui = hud.ui;
  const Player& player = hud.match.players[*hud.state.player];
  const float top = ui.size().y - shop_height;
  ui.panel({{-12, top}, ui.size() + Vec2{12, 12}}, theme::panel.with_alpha(255));
  ui.text({purse_width / 2, top + 10}, fmt::format("{}'s gold", team_names[player.team]),
          {14, team_colors[player.team], Align::centre});
  ui.text({purse_width / 2, top + 28}, std::to_string(player.gold),
          {player.gold < 100'000 ? 40.F : 20.F, theme::accent, Align::centre, true});
  ui.text({purse_width / 2, top + 76}, fmt::format("+{} a wave", income_of(hud.rules, player)),
          {14, theme::faint, Align::centre});

  const std::size_t units = hud.rules.units.size();
  const std::size_t upgrades = hud.rules.upgrades.size();
  const std::size_t cards = units + upgrades + (hud.setup.blasts > 0 ? 1 : 0);
  const auto room = static_cast<std::size_t>((ui.size().x - purse_width - pager_width) / card_pitch);
  const Box pager = box_at({ui.size().x - pager_width, top + 7}, {pager_width - 6, card_size.y});
  if (cards > room && ui.button(pager, "▶")) ++hud.state.shop_page;
  if (hud.state.shop_page * room >= cards) hud.state.shop_page = 0;

  const std::size_t first = hud.state.shop_page * room;
  for (std::size_t card = first; card < std::min(first + room, cards); ++card) {
    const Box box = box_at({purse_width + card_pitch * static_cast<float>(card - first), top + 7}, card_size);
    if (card < units) {
      show_unit_card(hud, box, card, player);
    } else if (card < units + upgrades) {
      show_upgrade_card(hud, box, card - units, player);
    } else {
      show_blast_card(hud, box, player);
    }
  }
}

}  // namespace forest
