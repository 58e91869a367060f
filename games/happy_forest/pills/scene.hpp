// Pills: as many moving capsules as the machine can hold.
#pragma once

#include "muster/scene/scene.hpp"
#include "muster/scene/state_check.hpp"

#include "happy_forest/pills/components.hpp"

namespace happy_forest {

enum class CollisionSearch { grid, all_pairs };

struct PillSettings {
  std::uint32_t count = 0;
  float speed = 5;
  float radius = 0.5F;
  float height = 1;
  bool collisions = false;
  CollisionSearch collision_search = CollisionSearch::grid;
  CollisionRule collision_rule = CollisionRule::mirror;
};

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

 private:
  /// Where a pill's centre may be.
  Box bounds() const;

  FieldSettings field_;
  PillSettings pills_;
};

}  // namespace happy_forest
