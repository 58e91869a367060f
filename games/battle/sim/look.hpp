// How a unit type looks. It is no part of the simulation's state.
#pragma once

#include <array>

#include "muster/config/form.hpp"

namespace battle {

enum class Figure { grunt, archer, pill, beetle, treant, ranger, toadstool, druid, owl, thornbush };

/// A built-in figure, or else a glTF file.
struct ModelSource {
  Figure figure = Figure::grunt;
  std::string file = {};
  std::string place = {};  ///< Where the setting was given, for messages about the file.
};

struct UnitLook {
  std::string name = {};
  std::string about = {};
  ModelSource model = {};
  std::uint32_t colour = 0xb9c2c9;
  float size = 1;
  std::array<std::string, 4> clips = {};  ///< Idle, walk, attack and die. Empty for the usual names.
  bool flying = false;
  bool shoots_at_once = false;  ///< Its hits land from afar with no projectile, so the view makes one up.
};

void describe(muster::Form& form, UnitLook& look);

/// For text that may be left out.
struct OptionalText : muster::Text {
  static muster::Value write(const std::string& member) {
    return member.empty() ? muster::Value{} : muster::Value{member};
  }
};

}  // namespace battle
