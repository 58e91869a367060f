// The gear of the dead, and the parts of a fallen tree, which tumble, rest and fade. It is a visual effect,
// and never changes the simulation.
#pragma once

#include "muster/draw/draw_list.hpp"

#include "battle/view/figure.hpp"
#include "forest/sim/namespace.hpp"

namespace forest {

class Debris {
 public:
  static constexpr std::size_t most_pieces = 240;
  static constexpr double lifetime = 5;

  struct Corpse {
    const Rig& rig;
    glm::vec3 at;
    float size;
    Color team_color;
    Color type_color;
  };

  Debris();
  ~Debris();

  // Beyond the limit, the oldest pieces go. Times are the game's, in seconds.
  void burst(const Corpse& corpse, double time);

  // Moves the pieces on to this time, and draws them.
  void draw(double time, DrawList& list);

  void clear();

 private:
  struct Physics;
  std::unique_ptr<Physics> physics_;
  std::vector<Model> shapes_;
  Random random_{1, 0, 0, 0};
  double time_ = 0;
};

}  // namespace forest
