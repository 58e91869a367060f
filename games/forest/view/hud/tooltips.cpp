// The tooltips of units, upgrades and the blast.
#include <fmt/core.h>

#include "forest/sim/units.hpp"
#include "forest/view/hud/hud.hpp"

namespace forest {
namespace {

void show_tooltip(Ui& ui, Vec2 foot, std::string_view title, std::string_view about,
                  const std::vector<std::string>& facts) {
  const UiLayout layout{
      .width = 310, .gap = 4, .padding = Vec2{12, 12}, .background = theme::panel.with_alpha(245)};
  ui.column({Anchor::bottom, {}, Box{foot, foot}}, layout, [&] {
    ui.paragraph(title, {19, theme::accent, Align::left, true});
    if (!about.empty()) ui.paragraph(about, {15, theme::text});
    ui.space(2);
    for (const std::string& fact : facts) ui.paragraph(fact, {14, theme::faint});
  });
}

std::string counters_of(const Rules& rules, DamageType type) {
  std::string text = capitalised(damage_type_names[static_cast<std::size_t>(type)]) + " damage:";
  for (std::size_t armour = 1; armour < armour_type_names.size(); ++armour) {
    const float share = rules.counters[armour].share_of(type);
    if (share != 1) text += fmt::format(" {:.0f}% to {},", share * 100, armour_type_names[armour]);
  }
  text.pop_back();
  return text;
}

}  // namespace

void show_unit_tooltip(Hud& hud, Vec2 foot, std::size_t type, const Player& owner) {
  const UnitRules unit = UpgradeTable(hud.rules).upgraded(type, owner.levels);
  const UnitType& basic = unit.basic;
  constexpr std::array targets{"ground and air", "the ground only", "the air only"};
  std::vector<std::string> facts{
      fmt::format("Health {:.0f}{}", basic.health,
                  unit.armour == ArmourType::none
                      ? ""
                      : fmt::format(", {} armour", armour_type_names[static_cast<std::size_t>(unit.armour)])),
      fmt::format("Damage {:.0f} every {:.2g} s, range {:.3g}", basic.damage, basic.cooldown, basic.range),
      fmt::format("{} at {:.2g}; hits {}", unit.layer == Level::air ? "Flies" : "Walks", basic.speed,
                  targets[static_cast<std::size_t>(unit.hits)])};
  if (unit.damage_type != DamageType::plain) facts.push_back(counters_of(hud.rules, unit.damage_type));
  if (unit.against_air != 1)
    facts.push_back(fmt::format("{:.3g} times the damage to flyers", unit.against_air));
  if (unit.splash > 0)
    facts.push_back(fmt::format("Half damage to all within {:.3g} of the target", unit.splash));
  if (unit.heal > 0) facts.push_back(fmt::format("Heals {:.0f} a second", unit.heal));
  const std::string squad = unit.squad > 1 ? fmt::format(" ×{}", unit.squad) : "";
  show_tooltip(hud.ui, foot, fmt::format("{}{} · {} gold", hud.name_of(type), squad, basic.cost),
               hud.unit_renderer.unit_model(type).look().about, facts);
}

void show_upgrade_tooltip(Hud& hud, Vec2 foot, std::size_t index, const Player& owner) {
  const Upgrade& upgrade = hud.rules.upgrades[index];
  std::vector<std::string> facts;
  for (const auto& [stat, factor] : {std::pair{"Health", upgrade.health},
                                     {"Damage and healing", upgrade.damage},
                                     {"Speed", upgrade.speed},
                                     {"Range", upgrade.range},
                                     {"Time between hits", upgrade.cooldown}}) {
    if (factor != 1) facts.push_back(fmt::format("{} {:+.0f}% a level", stat, (factor - 1) * 100));
  }
  std::string about = facts.empty() ? "" : "From the next wave on, for";
  if (!facts.empty() && upgrade.units.empty()) about += " all your units,";
  for (const std::string& id : upgrade.units)
    about += fmt::format(" {},", hud.name_of(find_id(hud.rules.units, id)));
  if (!about.empty()) about.back() = '.';
  if (upgrade.income > 0) {
    const std::int64_t waves = (upgrade.cost_at(owner.levels[index]) + upgrade.income - 1) / upgrade.income;
    about += fmt::format("{}{} more gold a wave. It pays for itself in {} waves, if you last.",
                         about.empty() ? "" : " ", upgrade.income, waves);
  }
  facts.push_back(fmt::format("You have {} of {} levels", owner.levels[index], upgrade.levels));
  show_tooltip(hud.ui, foot, upgrade.name.empty() ? upgrade.id : upgrade.name, about, facts);
}

void show_blast_tooltip(Hud& hud, Vec2 foot) {
  show_tooltip(hud.ui, foot, "Emergency blast",
               "Kills every enemy on your half of the field. Keep it for when your tree is in danger.", {});
}

}  // namespace forest
