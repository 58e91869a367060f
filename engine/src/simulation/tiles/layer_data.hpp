// Decoding a layer's tile numbers.
#pragma once

#include "simulation/tiles/document.hpp"

namespace muster::tiles::reading {

/// The `count` numbers in `holder`, which is `data` or one of its chunks, still as the file counts tiles.
/// There are none if it is blank.
std::vector<TileRef> decode_cells(Element data, Element holder, std::size_t count);

std::string decode_base64(Element holder);

}  // namespace muster::tiles::reading
