// Happy Forest: two teams buy units for their grids, and every wave a copy of each grid marches down the
// lane.
#pragma once

#include "forest/sim/setup.hpp"

namespace forest {

/// What a player can switch in the menu. None of it changes a result.
struct Preferences {
  bool debris = true;
  bool sound = true;
  bool hints = true;
  bool start_screen = false;
};

class ForestScene final : public Scene {
 public:
  void declare_settings(Form& form) override;
  std::string_view default_settings() const override;
  std::vector<Preset> presets() const override;
  void add_systems(Schedule& schedule) const override;
  void add_commands(CommandTable& table) const override;
  void populate(World& world, Random random) const override;
  bool finished(const World& world) const override { return world.singleton<Match>().over; }
  MatchOutcome match_outcome(const World& world) const override;
  void describe_sweep(SweepOptions& options) const override;
  std::vector<Seat> seats(const World& world) const override;
  void dump(const World& world, JsonWriter& json) const override;
  Refusal check(const World& world) const override;
  Refusal check_edit(const World& world, Entity edited) const override;
  std::vector<std::string_view> revisions() const override;
  void migrate(SavedWorld& saved, std::size_t revision) const override;
  void complete(World& world, std::size_t revision) const override;

  const Setup& setup() const { return setup_; }

  /// As at the start. The world has those in force.
  const Rules& rules() const { return rules_; }
  const std::vector<UnitLook>& looks() const { return looks_; }
  const Preferences& preferences() const { return preferences_; }

 private:
  Setup setup_;
  Rules rules_;
  std::vector<UnitLook> looks_;
  Preferences preferences_;
};

}  // namespace forest
