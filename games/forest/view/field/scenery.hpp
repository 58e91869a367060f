// What stands still: the ground, the forest, the two great trees that are the bases, and the flag at the
// middle.
#pragma once

#include "muster/draw/draw_list.hpp"

#include "battle/view/figure.hpp"
#include "forest/sim/namespace.hpp"
#include "forest/view/field/field_layout.hpp"

namespace forest {

// The parts of a base, which stands at `base_place`.
Rig base_rig();
Vec2 base_place(const FieldLayout& layout, std::uint32_t team);

class Scenery {
 public:
  explicit Scenery(const FieldLayout& layout);

  void draw(const World& world, DrawList& list) const;

 private:
  struct PlantBatch {
    Model model;
    std::vector<Instance> plants;
  };

  void plant_forest();
  void scatter_undergrowth();
  void pile_rocks();

  const FieldLayout* layout_;
  Ground ground_;
  std::vector<PlantBatch> plant_batches_;
  Model base_;
  Model stump_;
  Model flag_;
};

}  // namespace forest
