// A shared library with its own copy of the engine, and a type that the program never uses.
#include "muster/ecs/hierarchy.hpp"

struct Treasure {
  int coins;
};
MUSTER_COMPONENT(Treasure, coins);

extern "C" [[gnu::visibility("default")]] void bury(muster::World& world) {
  const muster::Entity chest = world.create();
  set_parent(world, world.create(Treasure{3}), chest);
}
