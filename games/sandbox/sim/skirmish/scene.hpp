// Skirmish: two teams march down a lane or over a map and fight, in a world that also has all of Pills. Its
// presets include Siege and the battle builder.
#pragma once

#include "battle/sim/armies.hpp"
#include "sandbox/sim/builder/builder.hpp"
#include "sandbox/sim/pills/scene.hpp"
#include "sandbox/sim/siege/state.hpp"
#include "sandbox/sim/skirmish/troop_type.hpp"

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
  bool populates_from_files() const override { return !map_file_.empty(); }
  bool finished(const World& world) const override;
  std::vector<Seat> seats(const World& world) const override;
  MatchOutcome match_outcome(const World& world) const override;
  void describe_sweep(SweepOptions& options) const override;
  void dump(const World& world, JsonWriter& json) const override;

  const std::vector<UnitLook>& looks() const { return looks_; }
  const std::vector<TroopType>& types() const { return types_; }
  const SiegeSettings& siege() const { return siege_; }
  bool is_builder() const { return builder_.on; }

 private:
  Box area() const override { return army_.fit(PillsScene::area()); }
  void examine(StateCheck& state) const override;
  bool has_map() const { return siege_.on || builder_.on || !map_file_.empty(); }
  std::uint32_t seat_count() const { return siege_.on ? siege_.players : team_count; }

  ArmySettings army_;
  std::string map_file_;
  SiegeSettings siege_;
  BuilderSettings builder_;
  std::vector<TroopType> types_;
  std::vector<UnitLook> looks_;
};

}  // namespace sandbox
