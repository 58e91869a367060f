// Skirmish adds its units, its keys and its counts to the view of Pills.
#pragma once

#include "battle/view/unit_renderer.hpp"
#include "sandbox/sim/skirmish/scene.hpp"
#include "sandbox/view/pills_view.hpp"

namespace sandbox {

using namespace battle;

class SkirmishView final : public PillsView {
 public:
  explicit SkirmishView(const SkirmishScene& scene)
      : PillsView(scene), unit_renderer_(load_unit_models(scene.looks(), warning_)) {}

  static void check_assets(const SkirmishScene& scene) { load_unit_models(scene.looks()); }

  void control(const Frame& frame) override;
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override;

 private:
  void add_rows(const World& world, std::vector<Row>& figures, std::vector<Row>& keys) const override;

  std::string warning_;
  UnitRenderer unit_renderer_;
};

}  // namespace sandbox
