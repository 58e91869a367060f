// Shows the flow field that an agent follows, and its way along it.
#pragma once

#include "muster/view/view.hpp"

namespace muster::tools {

// Draws over the picture in `list`, in the part of the window that is free. It draws nothing for an entity
// that follows no field.
void draw_flow(const Frame& frame, Entity entity, DrawList& list);

}  // namespace muster::tools
