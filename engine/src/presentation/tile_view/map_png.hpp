// A picture of a whole map, as Tiled's rasterizer frames it.
#pragma once

#include "muster/tile_view/map_art.hpp"

namespace muster::tiles {

/// Writes it on a transparent background, without parallax. It is painted and written a strip at a time, so
/// it need not fit in memory. Throws InputError past 2^32 pixels or 1,000,000 a side, and std::system_error
/// if the file cannot be written.
void write_map_png(const MapArt& art, const std::filesystem::path& path, bool with_objects,
                   Executor& executor);

}  // namespace muster::tiles
