// The battle builder: paint two armies and some walls, and let them fight until one is gone.
#pragma once

#include "sandbox/sim/builder/plan.hpp"

namespace sandbox {

struct BuilderSettings {
  bool on = false;
  std::size_t layout = 0;
};

void describe(Form& form, BuilderSettings& settings);

struct Paint {
  static constexpr std::string_view name = "paint";
  enum class With { units, wall, fence, nothing };

  With with = With::units;
  std::uint32_t team = 0;
  std::size_t type = 0;
  Vec2 at;
  std::optional<Vec2> from = {};  ///< Where the stroke has come from. Without it, a new stroke begins.
  float radius = 3;
};

struct UseLayout {
  static constexpr std::string_view name = "layout";
  std::size_t layout = 0;
};

struct UndoPainting {
  static constexpr std::string_view name = "undo";
};

struct StartBattle {
  static constexpr std::string_view name = "fight";
};

struct EditBattle {
  static constexpr std::string_view name = "edit";
};

/// The world must have its Roster, and units that are agents.
void begin_builder(World& world, const BuilderSettings& settings, std::span<const TroopType> types);

/// The types must outlive the table.
void add_builder_commands(CommandTable& table, std::span<const TroopType> types);
void add_builder_systems(Schedule& schedule);
void examine_builder(StateCheck& state, std::size_t types);

}  // namespace sandbox
