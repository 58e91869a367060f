// Pills: as many moving capsules as the machine can hold.
#pragma once

#include "muster/scene/settings.hpp"
#include "muster/scene/state_check.hpp"

#include "sandbox/sim/pills/components.hpp"

namespace sandbox {

enum class CollisionSearch { grid, all_pairs };

MUSTER_SETTINGS(
    PillSettings, "pills",
    (std::uint32_t, count, 0, Whole{0, crowd_limit}, "Pills at the start, spread evenly at random."),
    (float, speed, 5, Number{0, 1e6}, "Distance a second."),
    (float, radius, 0.5F, Number{0.001, 1e4}, "Pills touch when closer than twice this."),
    (float, height, 1, Number{0, 1e4}, "The straight part between the caps. Only for the eye."),
    (bool, collisions, false, Flag{}, "Whether pills start out colliding with each other."),
    (CollisionSearch, collision_search, CollisionSearch::grid, Choice{{"grid", "all_pairs"}},
     "How touching pills are found. The quadratic search gives the same result, to compare costs."),
    (CollisionRule, collision_rule, CollisionRule::mirror, Choice{{"mirror", "approaching"}},
     "Whether a pill turns at every touch, or only when heading toward the other."));

class PillsScene : public Scene {
 public:
  void declare_settings(Form& form) override;
  std::vector<Preset> presets() const override;
  void add_systems(Schedule& schedule) const override;
  void add_commands(CommandTable& table) const override;
  void populate(World& world, Random random) const override;
  void dump(const World& world, JsonWriter& json) const override;
  Refusal check(const World& world) const override;
  Refusal check_edit(const World& world, Entity edited) const override;

  const FieldSettings& field() const { return field_; }
  const PillSettings& pills() const { return pills_; }

 protected:
  virtual Box area() const { return field_.area(); }
  virtual void examine(StateCheck& state) const;

  /// For a field that the settings alone do not give.
  void populate_field(World& world, Box field, Random random) const;
  static void examine_pills(StateCheck& state);

 private:
  /// Where a pill's centre may be.
  Box bounds_in(Box field) const;

  FieldSettings field_;
  PillSettings pills_;
};

}  // namespace sandbox
