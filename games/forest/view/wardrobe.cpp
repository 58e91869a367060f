#include "forest/view/wardrobe.hpp"

namespace forest {

void Wardrobe::add(std::uint32_t reloads, const Rules& rules, std::vector<Costume> costumes) {
  rails_.erase(rails_.begin(), rails_.lower_bound(reloads));
  rails_[reloads] = {ids_of(rules.units), std::move(costumes)};
}

std::vector<Costume> Wardrobe::dress(const Rules& rules, std::uint32_t reloads) const {
  std::vector<Costume> costumes;
  costumes.reserve(rules.units.size());
  for (const UnitRules& unit : rules.units) costumes.push_back(costume_of(unit, reloads));
  return costumes;
}

Costume Wardrobe::costume_of(const UnitRules& unit, std::uint32_t reloads) const {
  for (auto entry = rails_.lower_bound(reloads); entry != rails_.end(); ++entry) {
    const Rail& rail = entry->second;
    for (std::size_t index = 0; index < rail.ids.size(); ++index) {
      if (same_word(rail.ids[index], unit.basic.id)) return rail.costumes[index];
    }
  }
  return Costume(UnitLook{.flying = unit.layer == Level::air});
}

}  // namespace forest
