// The unit models of every version of the rules. Reloading the settings adds a version, and rewinding needs
// the earlier ones again.
#pragma once

#include <map>

#include "battle/view/unit_model.hpp"
#include "forest/sim/namespace.hpp"
#include "forest/sim/rules.hpp"

namespace forest {

class UnitModels {
 public:
  // Takes a model for each of the rules' unit types.
  UnitModels(const Rules& rules, std::vector<UnitModel> unit_models) {
    add(0, rules, std::move(unit_models));
  }

  // Sets the models to use after this many reloads, and forgets any later versions.
  void add(std::uint32_t reloads, const Rules& rules, std::vector<UnitModel> unit_models);

  // For each unit type, the latest model that its id had after this many reloads, or else a default one.
  std::vector<UnitModel> models_for(const Rules& rules, std::uint32_t reloads) const;

 private:
  struct Version {
    std::vector<std::string> ids;
    std::vector<UnitModel> unit_models;
  };

  UnitModel model_for(const UnitRules& unit, std::uint32_t reloads) const;

  std::map<std::uint32_t, Version, std::greater<>> versions_;
};

}  // namespace forest
