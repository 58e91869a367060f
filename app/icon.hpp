// The window's icon: a crowd that stands as an M, as in package/muster.svg.
#pragma once

#include "muster/draw/image.hpp"

namespace app {

muster::Image icon();

}  // namespace app
