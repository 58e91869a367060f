// What stands still: the ground, the forest, the two great trees that are the bases, and the flag at the
// middle.
#pragma once

#include "muster/draw/draw_list.hpp"

#include "battle/view/figure.hpp"
#include "forest/view/field/plots.hpp"

namespace forest {

using namespace battle;

/// The parts of a base, which stands at `base_place`.
Anatomy base_anatomy();
Vec2 base_place(const Plots& plots, std::uint32_t team);

class Scenery {
 public:
  explicit Scenery(const Plots& plots);

  void draw(const World& world, DrawList& list) const;

 private:
  struct Grove {
    Model model;
    std::vector<Instance> plants;
  };

  void plant_forest();
  void scatter_undergrowth();

  const Plots* plots_;
  Ground ground_;
  std::vector<Grove> groves_;
  Model base_;
  Model stump_;
  Model flag_;
};

}  // namespace forest
