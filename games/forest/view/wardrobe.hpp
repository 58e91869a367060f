// The costumes of every set of rules that the match has had, since rewinding brings the earlier ones back.
#pragma once

#include <map>

#include "battle/view/costume.hpp"
#include "forest/sim/rules.hpp"

namespace forest {

using namespace battle;

class Wardrobe {
 public:
  /// A costume for each of the rules' units.
  Wardrobe(const Rules& rules, std::vector<Costume> costumes) { add(0, rules, std::move(costumes)); }

  /// For when the match has had this many reloads. Those for later ones are forgotten.
  void add(std::uint32_t reloads, const Rules& rules, std::vector<Costume> costumes);

  /// For each unit, the latest costume of its id up to then, or else a plain one.
  std::vector<Costume> dress(const Rules& rules, std::uint32_t reloads) const;

 private:
  struct Rail {
    std::vector<std::string> ids;
    std::vector<Costume> costumes;
  };

  Costume costume_of(const UnitRules& unit, std::uint32_t reloads) const;

  std::map<std::uint32_t, Rail, std::greater<>> rails_;
};

}  // namespace forest
