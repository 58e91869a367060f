// Turns a SavedWorld into bytes, and back.
#pragma once

#include "muster/persist/saved_world.hpp"

namespace muster::file_format {

/// Without its assets, which have records of their own.
std::string encode(const SavedWorld& saved);

/// Throws InputError. `most_bytes` limits the memory that describes types and fields, apart from values.
SavedWorld decode(std::string_view bytes, std::string_view source, std::size_t most_bytes);

}  // namespace muster::file_format
