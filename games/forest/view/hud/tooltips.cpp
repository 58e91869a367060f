// What the mouse is over, told in a strip above the shop, where it hides neither a tree nor a grid.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include "forest/sim/units.hpp"
#include "forest/sim/unlocks.hpp"
#include "forest/view/hud/wording.hpp"

namespace forest {
namespace {

constexpr TextStyle tip_title{18, theme::accent, Align::left, true};
constexpr TextStyle tip_text{14, theme::text};
constexpr TextStyle tip_fact{14, theme::faint};

std::vector<std::string> facts_of(const UnitRules& unit) {
  const UnitType& basic = unit.basic;
  constexpr std::array targets{"ground and air", "the ground only", "the air only"};
  const auto name = [](const auto& names, auto value) { return names[static_cast<std::size_t>(value)]; };
  std::vector<std::string> facts{
      fmt::format("Health {:.0f}{}", basic.health,
                  unit.armour == ArmourType::none
                      ? ""
                      : fmt::format(", {} armour", name(armour_type_names, unit.armour))),
      fmt::format("{:.3g} {} damage every {:.2g} s, range {:.3g}", basic.damage,
                  name(damage_type_names, unit.damage_type), basic.cooldown, basic.range),
      fmt::format("{}, and hits {}", unit.layer == Level::air ? "Flies" : "Walks", name(targets, unit.hits))};
  if (unit.against_air != 1)
    facts.push_back(fmt::format("{:.3g} times the damage to flyers", unit.against_air));
  if (unit.splash > 0) facts.push_back(fmt::format("Half damage to all within {:.3g}", unit.splash));
  if (unit.heal > 0) facts.push_back(fmt::format("Heals {:.0f} a second", unit.heal));
  return facts;
}

void show_matchups(Hud& hud, std::size_t type, std::uint32_t team, int edge) {
  constexpr int most_portraits = 6;
  Ui& ui = hud.ui;
  ui.row({.height = 32, .gap = 0}, [&] {
    ui.label(edge > 0 ? "Beats" : "Falls to", {14, edge > 0 ? good_color : theme::warning}, 56);
    int shown = 0;
    for (std::size_t other = 0; other < hud.rules.units.size() && shown < most_portraits; ++other) {
      if (hud.edge(type, other) != edge) continue;
      hud.portrait(ui.item(30, 32).centre(), 34, other, 1 - team);
      ++shown;
    }
  });
}

// What a click would do, or why it would not.
std::string offer_for(const Hud& hud, std::size_t type, const Player& owner) {
  const std::optional<PlayerCell>& place = hud.state.pointed.cell;
  if (!place) {
    const std::optional<std::size_t> tier = next_tier_upgrade(hud.rules, owner);
    if (!tier || is_unlocked(hud.rules, owner, type)) return "";
    return fmt::format("Needs tier {}: buy the {}.", tier_needed(hud.rules, type),
                       title_of(hud.rules.upgrades[*tier]));
  }
  if (!hud.commands(place->player)) return "";
  const std::size_t cell = hud.match.grid.index_of(place->cell);
  const bool has_room = 2 * owner.squads[cell] <= squads_allowed(tier_of(hud.rules, owner));
  return fmt::format(
      "{}Right click sells for {}.",
      has_room ? fmt::format("Click doubles it for {}. ", worth_of(hud.rules, owner, cell)) : "",
      refund_of(hud.frame.world, owner, cell));
}

void show_unit_tooltip(Hud& hud, std::size_t type, const Player& owner) {
  Ui& ui = hud.ui;
  const UnitRules unit = UpgradeTable(hud.rules).upgraded(type, owner.levels);
  ui.column({.width = Ui::fill, .gap = 4}, [&] {
    ui.label(fmt::format("{}{} · {} gold", hud.name_of(type),
                         unit.squad > 1 ? fmt::format(", {} to a squad", unit.squad) : "", unit.basic.cost),
             tip_title);
    ui.paragraph(hud.unit_renderer.unit_model(type).look().about, tip_text);
    ui.paragraph(offer_for(hud, type, owner), {14, good_color});
  });
  ui.column({.width = 270, .gap = 3}, [&] {
    for (const std::string& fact : facts_of(unit)) ui.label(fact, {13, theme::faint});
  });
  ui.column({.width = 238, .gap = 2}, [&] {
    for (const int edge : {1, -1}) show_matchups(hud, type, owner.team, edge);
  });
}

std::string next_tier_text(const Hud& hud, const Player& owner) {
  const std::uint32_t tier = tier_of(hud.rules, owner) + 1;
  std::vector<std::string_view> names;
  for (std::size_t type = 0; type < hud.rules.units.size(); ++type) {
    if (tier_needed(hud.rules, type) == tier) names.push_back(hud.name_of(type));
  }
  return fmt::format("Next, tier {}: a cell holds {} squads. Click a unit on your grid to double it.{}", tier,
                     squads_allowed(tier),
                     names.empty() ? "" : fmt::format(" Unlocks {}.", fmt::join(names, ", ")));
}

void show_upgrade_tooltip(Hud& hud, std::size_t index, const Player& owner) {
  const Upgrade& upgrade = hud.rules.upgrades[index];
  const std::uint32_t level = owner.levels[index];
  std::string about = effect_of(hud, upgrade);
  if (!about.empty()) about += ", for each level. ";
  if (upgrade.income > 0)
    about += fmt::format("It pays for itself in {} waves, if you last. ",
                         (upgrade.cost_at(level) + upgrade.income - 1) / upgrade.income);
  if (upgrade.kind == UpgradeKind::tier && level < upgrade.levels) about += next_tier_text(hud, owner);
  hud.ui.label(title_of(upgrade), tip_title);
  hud.ui.column({.width = Ui::fill}, [&] { hud.ui.paragraph(about, {15, theme::text}); });
  hud.ui.label(fmt::format("You have {} of {}", level, upgrade.levels), tip_fact);
}

}  // namespace

bool has_tooltip(const Hud& hud) {
  const Pointed& pointed = hud.state.pointed;
  return pointed.type || pointed.upgrade || pointed.blast;
}

void show_tooltip(Hud& hud) {
  const Pointed& pointed = hud.state.pointed;
  const Player& owner = hud.match.players[pointed.cell ? pointed.cell->player : hud.state.player.value_or(0)];
  if (pointed.type) return show_unit_tooltip(hud, *pointed.type, owner);
  if (pointed.upgrade) return show_upgrade_tooltip(hud, *pointed.upgrade, owner);
  hud.ui.label("Emergency blast", tip_title);
  hud.ui.label("Kills every enemy on your half of the field. Keep it for when your tree is in danger.",
               {15, theme::text});
}

}  // namespace forest
