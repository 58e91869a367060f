// A shared library that hides its symbols, and so has its own copy of all that headers say about types.
#pragma once

#include "engine/simulation/ecs/samples.hpp"

namespace muster::plugin {

/// Creates an entity with Marked and a Count of 7, and adds 1 to every Count and to the Score.
[[gnu::visibility("default")]] Entity play(World& world);

[[gnu::visibility("default")]] const void* description_of_count();

}  // namespace muster::plugin
