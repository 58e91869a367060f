// The tool `render-map MAP OUT.png [--tiles-only]`, for any program that uses Tiled maps.
#pragma once

#include "muster/runner/program.hpp"

namespace muster {

Tool render_map_tool();

}  // namespace muster
