#include "forest/view/unit_models.hpp"

namespace forest {

void UnitModels::add(std::uint32_t reloads, const Rules& rules, std::vector<UnitModel> unit_models) {
  versions_.erase(versions_.begin(), versions_.lower_bound(reloads));
  versions_[reloads] = {ids_of(rules.units), std::move(unit_models)};
}

std::vector<UnitModel> UnitModels::models_for(const Rules& rules, std::uint32_t reloads) const {
  std::vector<UnitModel> unit_models;
  unit_models.reserve(rules.units.size());
  for (const UnitRules& unit : rules.units) unit_models.push_back(model_for(unit, reloads));
  return unit_models;
}

UnitModel UnitModels::model_for(const UnitRules& unit, std::uint32_t reloads) const {
  for (auto entry = versions_.lower_bound(reloads); entry != versions_.end(); ++entry) {
    const Version& version = entry->second;
    for (std::size_t index = 0; index < version.ids.size(); ++index) {
      if (same_word(version.ids[index], unit.basic.id)) return version.unit_models[index];
    }
  }
  return UnitModel(UnitLook{.flying = unit.layer == Level::air});
}

}  // namespace forest
