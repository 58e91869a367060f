// Mass battles: whole armies on the field from the start.
#pragma once

#include "battle/sim/components.hpp"

namespace battle {

enum class Layout { facing, mixed };

struct ArmySettings {
  std::uint32_t units = 0;  ///< In each team.
  Layout layout = Layout::facing;

  /// `field`, grown if the armies need more.
  Box fit(Box field) const;
};

void describe(Form& form, ArmySettings& army);

/// The world must have its Roster.
void raise_armies(World& world, const ArmySettings& army, Random random);

}  // namespace battle
