// How the parts of a singleton are named among its saved fields.
#pragma once

#include <string>

namespace muster::file_format {

inline std::string member_path(const std::string& record, std::string_view member) {
  return record + (record.empty() ? "" : ".") + std::string(member);
}

inline std::string lengths_path(const std::string& list) { return list + '#'; }
inline std::string elements_path(const std::string& list) { return list + "[]"; }

/// Its values are checksums, with 0 for an empty asset.
inline std::string asset_path(const std::string& asset) { return asset + '@'; }
inline bool is_asset_path(std::string_view path) { return path.ends_with('@'); }

}  // namespace muster::file_format
