// With an argument it opens that library; without, it uses the one that it is linked to. The state must load
// by name, and the program must then end without a crash.
#include <cstdlib>

#include <dlfcn.h>

#include "muster/persist/saved_world.hpp"

extern "C" [[gnu::weak]] void bury(muster::World& world);

int main(int count, char** arguments) {
  auto* fill = &bury;
  if (count > 1) fill = reinterpret_cast<decltype(fill)>(dlsym(dlopen(arguments[1], RTLD_NOW), "bury"));
  muster::World world;
  fill(world);
  muster::World loaded;
  rebuild(capture(world), loaded, "the state");
  return world.count() == 2 && loaded.hash() == world.hash() ? EXIT_SUCCESS : EXIT_FAILURE;
}
