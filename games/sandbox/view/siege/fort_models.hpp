// Draws the fort's buildings, its shots, and the dust where they land.
#pragma once

#include "muster/view/view.hpp"

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

class FortModels {
 public:
  FortModels();

  void after_tick(const World& world, EventLog events);
  void forget() { puffs_.clear(); }

  // `planned` are drawn in `planned_color`, as they would stand.
  void draw(const Frame& frame, std::span<const Building> planned, Color planned_color, DrawList& list);

  float height_of(BuildingKind kind) const { return buildings_[static_cast<std::size_t>(kind)].height(); }

 private:
  struct Puff {
    Vec2 at;
    float radius;
    Color color;
    std::uint64_t tick;
  };

  void draw_shots(const Frame& frame, DrawList& list);
  void draw_puffs(const Frame& frame);
  void flush(const Model& model, DrawList& list);

  std::vector<Model> buildings_;  // by kind
  Model stone_;
  std::vector<Puff> puffs_;
  std::vector<Piece> pieces_;
};

}  // namespace sandbox
