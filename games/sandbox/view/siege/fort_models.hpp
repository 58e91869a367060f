// Draws the fort's buildings, its shots, and the dust and craters where they land.
#pragma once

#include "muster/draw/effects.hpp"
#include "muster/view/view.hpp"

#include "sandbox/sim/siege/state.hpp"

namespace sandbox {

class FortModels {
 public:
  FortModels();

  void after_tick(const World& world, EventLog events);
  void forget() {
    dust_.clear();
    craters_.clear();
  }

  // `planned` are drawn in `planned_color`, as they would stand.
  void draw(const Frame& frame, std::span<const Building> planned, Color planned_color, DrawList& list);

  float height_of(BuildingKind kind) const { return buildings_[static_cast<std::size_t>(kind)].height(); }

 private:
  struct Crater {
    Vec2 at;
    double time;
  };

  void draw_shots(const Frame& frame, DrawList& list);
  void draw_craters(double time, DrawList& list) const;
  void flush(const Model& model, DrawList& list);

  std::vector<Model> buildings_;  // by kind
  Model stone_;
  Model bolt_;
  Picture crater_;
  ParticleBursts dust_;
  std::deque<Crater> craters_;
  std::vector<Piece> pieces_;
};

}  // namespace sandbox
