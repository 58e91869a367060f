// The sandbox's unit types: those of a battle, with a body and sight.
#pragma once

#include "muster/navigation/agent.hpp"

#include "battle/sim/roster.hpp"

namespace sandbox {

using namespace battle;

struct TroopType {
  UnitType basic;
  float radius = 0;
  float sight = 0;
};

inline const std::string& id_of(const TroopType& type) { return type.basic.id; }

inline void describe(Form& form, TroopType& type) {
  describe(form, type.basic);
  form.field("radius", type.radius, Number{0, NavAgent::widest_in_cells},
             "Of its body, which keeps apart from others. At 0 it has none.");
  form.field("sight", type.sight, Number{0, 1e6}, "It turns aside for an enemy this near.");
}

}  // namespace sandbox
