#include "engine/simulation/ecs/plugin.hpp"

namespace muster::plugin {

using namespace samples;

Entity play(World& world) {
  const Entity entity = world.create(Marked{}, Count{7});
  world.each([](Count& count) { ++count.value; });
  ++world.singleton<Score>().points;
  return entity;
}

const void* description_of_count() { return &detail::component_info<Count>(); }

}  // namespace muster::plugin
