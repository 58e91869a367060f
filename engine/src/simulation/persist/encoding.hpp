// The stored form of a SavedWorld: its bytes, and the names of its singletons' fields.
#pragma once

#include "muster/persist/saved_world.hpp"

namespace muster::file_format {

/// Without its assets, which have records of their own.
std::string encode(const SavedWorld& saved);

/// Throws InputError. `most_bytes` limits the memory that describes types and fields, apart from values.
SavedWorld decode(std::string_view bytes, std::string_view source, std::size_t most_bytes);

// How the parts of a singleton are named among its saved fields.

inline std::string member_path(const std::string& record, std::string_view member) {
  return record + (record.empty() ? "" : ".") + std::string(member);
}

inline std::string lengths_path(const std::string& list) { return list + '#'; }
inline std::string elements_path(const std::string& list) { return list + "[]"; }

/// Its values are checksums, with 0 for an empty asset.
inline std::string asset_path(const std::string& asset) { return asset + '@'; }
inline bool is_asset_path(std::string_view path) { return path.ends_with('@'); }

}  // namespace muster::file_format
