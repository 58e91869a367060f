// Finding the entity under the mouse, and marking one in the picture.
#pragma once

#include "muster/view/view.hpp"

namespace muster::tools {

// Gives the pixels that an entity covers in this frame: View::locate, bound to the frame.
using Locate = FunctionRef<std::optional<Box>(Entity)>;

// Of the entities at or very near a pixel, the one whose middle is nearest. Prefabs do not count.
Entity entity_at(Vec2 pixel, const World& world, Locate locate);

// Frames the entity. If it is outside `window`, an arrow at the edge points to it.
void mark(Entity entity, const World& world, Locate locate, Box window, Color color, Overlay& overlay);

}  // namespace muster::tools
