// Skirmish adds its units and walls, its keys and its counts to the view of Pills.
#pragma once

#include "battle/view/unit_renderer.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "sandbox/view/pills_view.hpp"
#include "sandbox/view/troop_control.hpp"
#include "sandbox/view/wall_model.hpp"

namespace sandbox {

using namespace battle;

class SkirmishView final : public PillsView {
 public:
  explicit SkirmishView(const SkirmishScene& scene)
      : PillsView(scene), unit_renderer_(load_unit_models(scene.looks(), warning_)) {}

  static void check_assets(const SkirmishScene& scene) { load_unit_models(scene.looks()); }

  void control(const Frame& frame) override;
  void after_tick(const World& world, EventLog events) override { unit_renderer_.after_tick(world, events); }
  void after_jump(const World& /*world*/) override { unit_renderer_.after_jump(); }
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;

 private:
  void add_rows(const Frame& frame, std::vector<Row>& figures, std::vector<Row>& keys) const override;
  bool is_commanding() const override { return commanded_.has_value(); }

  std::string warning_;
  UnitRenderer unit_renderer_;
  WallModel walls_{1.4F};
  TroopControl troops_;
  std::optional<std::uint32_t> commanded_;  // the team that the mouse selects and orders
};

}  // namespace sandbox
