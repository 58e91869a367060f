// Skirmish: two teams march down a lane and fight, in a world that also has all of Pills.
#pragma once

#include "battle/sim/armies.hpp"
#include "battle/sim/roster.hpp"
#include "sandbox/sim/pills/scene.hpp"

namespace sandbox {

using namespace battle;

class SkirmishScene : public PillsScene {
 public:
  void declare_settings(Form& form) override;
  std::string_view default_settings() const override;
  std::vector<Preset> presets() const override;
  void add_systems(Schedule& schedule) const override;
  void add_commands(CommandTable& table) const override;
  void populate(World& world, Random random) const override;
  MatchOutcome match_outcome(const World& world) const override;
  void describe_sweep(SweepOptions& options) const override;
  void dump(const World& world, JsonWriter& json) const override;

  const std::vector<UnitLook>& looks() const { return looks_; }

 private:
  Box area() const override { return army_.fit(PillsScene::area()); }
  void examine(StateCheck& state) const override;

  ArmySettings army_;
  std::vector<UnitType> types_;
  std::vector<UnitLook> looks_;
};

}  // namespace sandbox
